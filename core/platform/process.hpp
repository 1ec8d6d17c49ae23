// Runs another program, which may crash or hang.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warcast::platform {

/// A web page has none. This is a constant so that the browser's build leaves out the code that needs them.
#ifdef __EMSCRIPTEN__
inline constexpr bool has_processes = false;
#else
inline constexpr bool has_processes = true;
#endif

struct Process {
    std::filesystem::path program;  ///< a bare name is looked for in PATH
    std::vector<std::string> arguments;
    std::chrono::milliseconds time_limit{};

    /// These take each piece of the standard output and error as it arrives. They must not throw. Without
    /// `on_errors`, the process shares this program's standard error.
    std::function<void(std::string_view)> on_output;
    std::function<void(std::string_view)> on_errors = {};
    std::size_t output_limit = SIZE_MAX;  ///< in bytes, of both streams together

    std::filesystem::path folder = {};  ///< where it runs; by default, where this program does
    std::string input = {};             ///< all of its standard input

    /// Whether each line of the input waits for a prompt, as a person's typing does. A program that opens a
    /// new buffered reader for each question loses the lines that come sooner.
    bool waits_for_prompts = false;

    /// Is called many times a second. It may throw, to stop the process.
    std::function<void()> while_waiting = {};
};

struct ProcessEnd {
    bool timed_out = false;  ///< whether the process was killed at its time limit
    bool flooded = false;    ///< whether it was killed at its output limit
    std::string crash;       ///< such as "Segmentation fault", in English; empty if the process did not crash
    std::int64_t exit_code = 0;
    int signal = 0;
    bool left_children = false;  ///< whether it ended before some process that it had started
};

/// Waits for the process to end, and then ends every process that it started. No shell is involved, and
/// several threads may call this at once. Throws std::system_error if the process cannot be started, or if
/// the platform has no processes.
ProcessEnd run_process(const Process& process);

/// The English name of the crash that ended a process so. It is empty if there was none.
std::string crash_name(std::int64_t exit_code, int signal);

/// A child calls this before it runs untrusted code. It then dies with its parent, and dumps no core.
void prepare_to_crash();

}  // namespace warcast::platform
