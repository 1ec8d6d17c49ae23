#pragma once

namespace warcast::cli {

/// Ctrl-C ends the program at once with exit code 130, which the log survives as it does any crash. A closed
/// pipe ends it quietly, and a file that grows past its quota is an error like a full disk.
void handle_signals();

/// While one lives, the first Ctrl-C only asks the work to stop.
class GentleInterrupt {
public:
    GentleInterrupt();
    ~GentleInterrupt();
    GentleInterrupt(const GentleInterrupt&) = delete;
    GentleInterrupt& operator=(const GentleInterrupt&) = delete;

    [[nodiscard]] static bool requested();
};

}  // namespace warcast::cli
