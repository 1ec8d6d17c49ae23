// A student's program, as a diagnosis sees it: a map goes in, and words come out.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include <warcast/base/progress.hpp>

namespace warcast::classroom {

enum class RunEnding : std::uint8_t {
    exited,
    killed,  ///< by a signal
    timed_out,
    flooded,  ///< it was ended for printing too much
    not_started,
};

/// Whether the run had to be stopped, which is costly.
inline bool is_hang(RunEnding ending) {
    return ending == RunEnding::timed_out || ending == RunEnding::flooded;
}

/// The maps that a program takes, if it does not take all. The statement leaves these points open, so none of
/// them is a bug.
struct Dialect {
    std::map<std::string, std::string> aliases =
        {};  ///< for a race, the only spelling that the program knows
    bool one_own_village = false;
    bool no_empty_village = false;
};

/// What one run of a program left.
struct ProgramRun {
    RunEnding ending = RunEnding::exited;
    std::int64_t code = 0;    ///< the exit code, or the signal
    std::string output = {};  ///< the bytes of its standard output
    std::string errors = {};  ///< the bytes of its standard error, or why it could not be started
};

/// Runs the program on the text of a map. It is called from several threads at once. It should call the
/// progress while it waits, since that throws when the work is cancelled.
using RunProgram = std::function<ProgramRun(const std::string& map, const Progress& progress)>;

/// A number of an answer, and the line of the output that it was taken from.
struct PrintedNumber {
    std::int64_t value = 0;  ///< days with a fraction are rounded up
    std::string line = {};
};

/// What was read from one run. Its text is UTF-8 without colours, but may hold other control characters.
struct ProgramAnswer {
    enum class Kind : std::uint8_t {
        none,  ///< the program crashed, hung or flooded before it answered
        victory,
        no_victory,
    };

    Kind kind = Kind::none;
    std::optional<PrintedNumber> survivors = std::nullopt;  ///< only for a victory, as are the days
    std::optional<PrintedNumber> days = std::nullopt;

    RunEnding ending = RunEnding::exited;
    std::int64_t code = 0;
    std::string last_output = {};  ///< the last few lines
    std::string last_errors = {};  ///< a few lines, which name the exception if there is one
};

/// Regular expressions with one group, which override what is learnt. The last match in the output counts.
struct AnswerPatterns {
    std::optional<std::string> survivors = std::nullopt;
    std::optional<std::string> days = std::nullopt;
};

}  // namespace warcast::classroom
