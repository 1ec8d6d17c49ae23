// How signals end the process. Only a program that owns its process may call these.
#pragma once

#include <memory>

namespace warcast::platform {

/// Ctrl-C, SIGTERM and SIGHUP kill the program at once, unless it was started with them ignored. A closed
/// pipe ends it quietly, and a file that grows past its quota is an error like a full disk.
void handle_signals();

/// From now on, a closed pipe only makes writing to it fail.
void ignore_closed_pipes();

/// Whether the write that has just failed found its pipe closed.
bool pipe_was_closed();

/// While the result lives, the first Ctrl-C, SIGTERM or SIGHUP only sets stop_requested(). Unless
/// `grace_seconds` is 0, it counts as a second signal if the program is still running that long afterwards.
[[nodiscard]] std::shared_ptr<void> soften_first_signal(int grace_seconds = 0);
bool stop_requested();

/// While the result lives, any signal that would kill the program sets must_exit() instead, so that the
/// program can unwind. If it keeps computing for five seconds more, it is killed after all.
[[nodiscard]] std::shared_ptr<void> defer_fatal_signals();
bool must_exit();

/// Dies of the signal that was put off, if there was one. An exit code would not stop a shell's loop.
void die_if_signalled();

}  // namespace warcast::platform
