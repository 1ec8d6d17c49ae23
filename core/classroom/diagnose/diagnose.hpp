// Runs a student's program on maps chosen one after another, and finds where it parts from the rules.
// docs/developers/diagnose.md gives the method.
#pragma once

#include <vector>

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/diagnose/program.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

inline constexpr std::size_t most_program_runs = 400;

enum class ProgramVerdict : std::uint8_t { agrees, reading, bug, unreadable };

/// What the smallest failing map needs, the most basic first.
enum class BugArea : std::uint8_t { crash, days, route, battle, rest, recruits };

/// The words that JSON has.
std::string_view name_of(ProgramVerdict verdict);
std::string_view name_of(BugArea area);

/// A small map on which the program differs from the reading that it follows otherwise.
struct ProgramBug {
    BugArea area = BugArea::crash;
    std::optional<std::string> race = std::nullopt;  ///< the one race common to the failures
    std::string map = {};                            ///< as a map file
    MapAnswer expected = {};
    ProgramAnswer got = {};

    std::vector<std::string> route = {};  ///< the ids of the expected route; empty if there is no route
    std::vector<Event> events = {};       ///< the expected march, turn by turn, cut after a few hundred

    /// Another answer that the program gave to the same map. If it is set, the program uses chance or keeps
    /// something from one run to the next.
    std::optional<ProgramAnswer> got_again = std::nullopt;

    /// A change such as "Radaiteran.health=63", for --set, that accounts for all of the program's battles.
    std::optional<std::string> as_if = std::nullopt;

    /// Whether the map is of a kind that the rules allow, but that the statement never shows.
    bool edge_case = false;

    /// The races common to the failures, if there are several.
    std::vector<std::string> suspects = {};
};

/// Why no answer could be read, which says what is most likely to help.
enum class Unreadable : std::uint8_t {
    not_started,  ///< the command is wrong
    crashes,      ///< it crashes on the simplest map, perhaps because it does not find the file
    never_ends,   ///< it hangs or floods on the simplest map, perhaps at a menu that awaits its way out
    ignores_map,  ///< it prints the same whatever the map: --map-at or --type
    no_numbers,   ///< its output varies, but no answer was found in it: the two patterns
};

struct AnsweredMap {
    std::string map;
    ProgramAnswer answer;
};

struct Diagnosis {
    ProgramVerdict verdict = ProgramVerdict::unreadable;
    RuleReading reading = {};             ///< the reading that the program follows, but for its bugs
    std::vector<std::string> flags = {};  ///< the same, as words for `predict`
    std::vector<ProgramBug> bugs = {};    ///< the most basic first
    std::size_t runs = 0;

    /// The first victory. It shows the lines from which the numbers are read, and lacks a number that the
    /// program never prints. If the program is unreadable, it is the run that shows why.
    ProgramAnswer sample = {};
    std::optional<Unreadable> unreadable = std::nullopt;
    Dialect dialect = {};

    std::vector<AnsweredMap> answers = {};         ///< each map that was run, in order
    std::vector<std::string> left_to_chance = {};  ///< the races that no map has, because they roll
    bool spared_defeats = false;  ///< it hangs when the army does not arrive, so few such maps were tried
    bool cut_short = false;       ///< it hung so often that some checks were not made

    /// Of two equally cheap routes it may take another than `flags` do, which is no bug.
    bool other_ties = false;
};

/// The same program gets the same maps on every machine, and on any number of threads. `runs` counts those of
/// an earlier try. Throws InputError if a pattern is wrong, or if every race rolls.
Diagnosis diagnose(const RunProgram& program, const Readings& readings, const AnswerPatterns& patterns,
                   const Workers& workers, std::size_t runs = 0);

}  // namespace warcast::classroom
