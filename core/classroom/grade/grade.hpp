// Marks students' answers, and finds the reading of the rules that each student's program follows.
#pragma once

#include <exception>
#include <filesystem>
#include <set>

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/grade/answers.hpp>
#include <warcast/classroom/grade/fit.hpp>

namespace warcast::classroom {

inline constexpr std::size_t most_graded_villages = 10'000;

/// A rule that a student reads otherwise than the rules in force do.
struct DisputedRule {
    RuleChoice choice;
    std::size_t value = 0;  ///< the index of the student's value
};

/// The words that `predict` needs to follow those rules.
std::vector<std::string> flags_of(const std::vector<DisputedRule>& rules);

struct UnexplainedAnswer {
    std::string map;
    std::size_t villages = 0;
    std::size_t roads = 0;
    GivenAnswer given;
    std::optional<MapAnswer> expected;  ///< under the reading found
    std::optional<MapAnswer> right;     ///< under the rules in force
};

struct Grade {
    std::string who;
    std::size_t answers = 0;  ///< how many could be marked
    std::size_t right = 0;
    std::size_t explained = 0;
    std::size_t incomplete = 0;  ///< victories that lack their survivors or their days
    Fit fit = Fit::none;
    bool cut_short = false;  ///< the marches were too long for a whole search
    std::vector<DisputedRule> reading = {};
    std::vector<DisputedRule> clear_departures =
        {};  ///< the departures that hold even though no reading fits
    std::vector<UnexplainedAnswer> unexplained = {};  ///< smallest map first
    std::vector<std::string> unmarked = {};           ///< the maps that are faulty, or that got no answer
    std::vector<std::string> left_out = {};           ///< the maps that only others have a row for
};

/// What the teacher should know of one map.
struct MapReport {
    std::string file;
    std::vector<Fault> warnings = {};
    std::exception_ptr error = nullptr;  ///< the Error that kept the map from being graded, if any
};

struct Grades {
    std::vector<Grade> students;  ///< in the order first met
    std::vector<MapReport> maps = {};
    std::vector<Message> warnings = {};
};

/// The rows name their maps by paths from `folder`.
struct ClassAnswers {
    std::vector<AnswerRow> rows;
    std::filesystem::path folder;
};

/// The folders in which the maps are found.
std::set<std::filesystem::path> map_folders(const ClassAnswers& answers);

Grades grade(const ClassAnswers& answers, const Roster& roster, const Rules& rules, const Workers& workers);

}  // namespace warcast::classroom
