#pragma once

#include "cli/command.hpp"

namespace warcast::cli {

/// Ctrl-C kills the program at once, unless it was started with SIGINT ignored; the log survives that as it
/// does any crash. A closed pipe ends it quietly, and a file that grows past its quota is an error like a
/// full disk.
void handle_signals();

/// For a command that records a run: a closed pipe ends only its printing, unless the user said --no-record.
Command outliving_its_reader(Command command);

/// While one lives, the first Ctrl-C only asks the work to stop.
class GentleInterrupt {
public:
    /// The program dies `grace_seconds` after that Ctrl-C, whatever it is doing. 0 sets no such limit.
    explicit GentleInterrupt(int grace_seconds = 0);
    ~GentleInterrupt();
    GentleInterrupt(const GentleInterrupt&) = delete;
    GentleInterrupt& operator=(const GentleInterrupt&) = delete;

    [[nodiscard]] static bool requested();
};

/// Dies of the Ctrl-C that a GentleInterrupt put off, if any. An exit code would not stop a shell's loop.
void die_if_interrupted();

}  // namespace warcast::cli
