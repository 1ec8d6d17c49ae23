#pragma once

namespace warcast::cli {

/// Ctrl-C, SIGTERM and SIGHUP kill the program at once, unless it was started with them ignored. A closed
/// pipe ends it quietly, and a file that grows past its quota is an error like a full disk.
void handle_signals();

/// From now on, a closed pipe only makes writing to it fail.
void ignore_closed_pipes();

/// While one lives, the first Ctrl-C, SIGTERM or SIGHUP only asks the work to stop.
class GentleInterrupt {
public:
    /// The program dies `grace_seconds` after that Ctrl-C, whatever it is doing. 0 sets no such limit.
    explicit GentleInterrupt(int grace_seconds = 0);
    ~GentleInterrupt();
    GentleInterrupt(const GentleInterrupt&) = delete;
    GentleInterrupt& operator=(const GentleInterrupt&) = delete;

    [[nodiscard]] static bool requested();
};

/// While one lives, a signal that would kill the program makes unwind_if_ending throw instead, however often
/// it comes, so that destructors run. Code that never calls that is killed after five seconds of work.
class DeferredDeath {
public:
    DeferredDeath();
    ~DeferredDeath();
    DeferredDeath(const DeferredDeath&) = delete;
    DeferredDeath& operator=(const DeferredDeath&) = delete;
};

/// Throws Interrupted if a DeferredDeath has held a signal back.
void unwind_if_ending();

/// Dies of the signal that was put off, if any. An exit code would not stop a shell's loop.
void die_if_interrupted();

}  // namespace warcast::cli
