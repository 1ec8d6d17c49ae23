// Marks students' answers, and finds the reading of the rules that each student's program follows.
#pragma once

#include <filesystem>
#include <set>

#include "commands/classroom/answers.hpp"
#include "commands/classroom/grade_fit.hpp"
#include "engine/environment.hpp"

namespace warcast::service {

inline constexpr std::size_t most_graded_villages = 10'000;

struct GradeRequest {
    std::vector<AnswerRow> rows;
    std::filesystem::path folder;  ///< where the maps' paths begin
    Rules rules = {};
};

struct DisputedRule {
    RuleChoice choice;
    std::size_t value = 0;  ///< the place of the student's
};

/// The words that `predict` needs to follow them.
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
    std::size_t answers = 0;  ///< that could be marked
    std::size_t right = 0;
    std::size_t explained = 0;
    std::size_t incomplete = 0;  ///< victories that lack their survivors or their days
    Fit fit = Fit::none;
    bool cut_short = false;  ///< the marches were too long for a whole search
    std::vector<DisputedRule> reading = {};
    std::vector<DisputedRule> clear_departures = {};  ///< those that hold even though no reading fits
    std::vector<UnexplainedAnswer> unexplained = {};  ///< smallest map first
    std::vector<std::string> unmarked = {};           ///< the maps that are faulty, or that got no answer
    std::vector<std::string> left_out = {};           ///< the maps that only others have a row for
};

struct Grades {
    std::vector<Grade> students;           ///< in the order first met
    std::vector<Message> map_faults = {};  ///< one for each map that is missing or faulty
    std::vector<Message> warnings = {};
};

/// The folders in which its maps are found.
std::set<std::filesystem::path> map_folders(const GradeRequest& request);

Grades grade(const GradeRequest& request, const Environment& environment);

}  // namespace warcast::service
