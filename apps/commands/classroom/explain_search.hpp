// The search for the readings that give an answer.
#pragma once

#include "commands/classroom/readings.hpp"

namespace warcast::service {

/// What somebody's program answered. What is empty is not compared.
struct ClaimedAnswer {
    std::optional<Outcome> outcome;
    std::optional<std::int64_t> survivors;
    std::optional<std::int64_t> days;
    bool no_victory = false;  ///< the outcome is any other

    [[nodiscard]] bool empty() const { return *this == ClaimedAnswer(); }
    [[nodiscard]] bool fits(const MapAnswer& answer) const {
        return outcome.value_or(answer.outcome) == answer.outcome &&
               (!no_victory || answer.outcome != Outcome::victory) &&
               survivors.value_or(answer.survivors) == answer.survivors && (!days || days == answer.days);
    }

    friend bool operator==(const ClaimedAnswer&, const ClaimedAnswer&) = default;
};

/// A claim with some of its numbers left out.
struct ClaimPart {
    ClaimedAnswer claim;

    /// The departures that are in every reading that gives it. None if no reading does.
    std::optional<RuleReading> shared = std::nullopt;
};

struct AnsweredReading {
    RuleReading reading;
    MapAnswer answer;

    friend bool operator==(const AnsweredReading&, const AnsweredReading&) = default;
};

struct SearchBounds {
    static constexpr std::int64_t most_depth = 12;

    std::int64_t depth = 5;                      ///< the most departures in a reading
    std::int64_t turns = Readings::trial_turns;  ///< of one march
    std::int64_t work = 150'000'000;             ///< of them all, in turns or what costs as much
};

struct FitSearch {
    std::vector<AnsweredReading> fits;  ///< all with the same number of departures, the fewest that serve
    std::vector<AnsweredReading> longer_fits;  ///< with more, and none that fits with some of them undone
    std::vector<ClaimPart>
        parts;                 ///< its days, its survivors and its outcome, if they are less than the whole
    std::int64_t depth = 0;    ///< every reading with so many departures, or fewer, was covered
    bool out_of_work = false;  ///< and then the work ran out, among those with one more
    std::int64_t tried = 0;
    std::int64_t unanswered = 0;  ///< of those tried, as for Readings::answer
};

/// Breadth first, on every core, with the same result on any number. Once a reading fits, it goes deeper only
/// while that is cheap.
FitSearch search_fits(const Readings& readings, const Map& map, const ClaimedAnswer& claim,
                      const SearchBounds& bounds, const Progress& progress = {});

}  // namespace warcast::service
