// Finds every reading that gives one answer with the fewest departures.
#pragma once

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

/// A claim with some of its numbers left out.
struct ClaimPart {
    GivenAnswer claim;

    /// The departures that are in every reading that gives it. It is empty if no reading gives it.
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
    std::int64_t turns = Readings::trial_turns;  ///< the most turns in one march
    std::int64_t work = 150'000'000;             ///< the whole search's budget, counted in turns
};

struct FitSearch {
    /// The readings that give the answer with the fewest departures.
    std::vector<AnsweredReading> fits = {};

    /// The readings that give it with more departures, and need every one of them.
    std::vector<AnsweredReading> longer_fits = {};

    std::vector<ClaimPart> parts = {};  ///< the claim's days, its survivors and its outcome, each taken alone
    std::int64_t depth = 0;             ///< every reading with up to this many departures was covered
    bool out_of_work = false;           ///< the budget ran out at the next depth
    std::int64_t tried = 0;
    std::int64_t unanswered = 0;  ///< how many of the readings tried gave no answer
};

/// A breadth-first search, whose result is the same on any number of threads. Once a reading fits, the search
/// goes deeper only while that is cheap.
FitSearch nearest_readings(const Readings& readings, const Map& map, const GivenAnswer& claim,
                           const SearchBounds& bounds, const Workers& workers = {});

}  // namespace warcast::classroom
