// Runs another program, which may crash or hang.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warcast::platform {

struct Process {
    std::filesystem::path program;
    std::vector<std::string> arguments;
    std::chrono::milliseconds time_limit{};

    /// Takes each piece of the standard output as it arrives. It must not throw.
    std::function<void(std::string_view)> on_output;
};

struct ProcessEnd {
    bool timed_out = false;  ///< whether the process was killed at its time limit
    std::string crash;       ///< such as "Segmentation fault", in English; empty if the process did not crash
    std::int64_t exit_code = 0;
};

/// Waits for the process to end. It has no input, and shares this program's standard error. Throws
/// std::system_error if it cannot be started, or if the platform has no processes.
ProcessEnd run_process(const Process& process);

/// The English name of the crash that ended a process so. It is empty if there was none.
std::string crash_name(std::int64_t exit_code, int signal);

/// A child calls this before it runs untrusted code. It then dies with its parent, and dumps no core.
void prepare_to_crash();

}  // namespace warcast::platform
