#pragma once

#include "commands/classroom/explain_parting.hpp"
#include "commands/classroom/explain_search.hpp"
#include "commands/classroom/explain_test_map.hpp"
#include "commands/common/map_input.hpp"

namespace warcast::service {

struct ExplainRequest {
    MapInput input;
    Rules rules;
    ClaimedAnswer claim;
    SearchBounds bounds = {};
};

struct ExplainedReading {
    std::vector<Departure> departures;
    std::vector<std::string> flags;
    std::optional<MapAnswer> answer;     ///< as for Readings::answer
    std::vector<Parting> partings = {};  ///< for the first `Explanation::most_in_full` that fit a claim
};

/// What a part of a claim shows, when no reading gives the whole.
struct ExplainedPart {
    ClaimedAnswer claim;

    /// The departures that every reading that gives it has. There are none if the rules in force give it.
    ExplainedReading needs;
};

struct Explanation {
    static constexpr std::size_t most_in_full = 12;

    Premises premises;
    ClaimedAnswer claim;
    std::vector<RuleChoice> choices;
    MapAnswer in_force;

    /// Those that fit the claim. Without one, the rules in force and the single departures that change the
    /// answer.
    std::vector<ExplainedReading> readings = {};

    /// As FitSearch::longer_fits.
    std::vector<ExplainedReading> longer = {};

    /// Single departures, if there is no claim or the rules in force fit it.
    std::vector<ExplainedReading> unseen = {};      ///< they give what the rules in force do
    std::vector<ExplainedReading> unanswered = {};  ///< they give no answer

    std::vector<ExplainedPart> parts = {};

    FitSearch search = {};

    /// Its answers are those under the rules in force, and then under each reading that is told in full.
    std::optional<TestMap> test_map = std::nullopt;
};

/// Throws InputError if the rules in force give the map no single answer within the limit, and PluginError.
Explanation explain(const ExplainRequest& request, const Environment& environment);

}  // namespace warcast::service
