// Merges armies that are alike, so that the odds of a march follow as few as possible.
#pragma once

#include <functional>
#include <span>

#include <warcast/odds/march_odds.hpp>

namespace warcast::odds {

/// Builds the prospect after a stop, merging armies that have the same future.
class Gathering {
public:
    Gathering(Ahead ahead, Budget& budget) : ahead_(ahead), budget_(budget) {}

    /// Adds an army of `size` units. `raise` builds it, and is not called if its size is enough to merge it.
    /// Throws OverBudget.
    void add(std::int64_t size, double probability, const std::function<Army()>& raise);

    void add(Prospect::Possible possible);

    /// Adds the victors of a battle after which nobody falls back or joins. They need one army for each front
    /// unit, whatever their losses.
    void add_by_front(const Army& line, std::vector<BattleOdds::Victory> victories);

    std::vector<Pool> pools_of(std::span<const Prospect::Possible> armies);

    Prospect prospect;

private:
    using Key = std::vector<std::int64_t>;

    void hold(std::size_t bytes);

    /// A key lists the kind of the front unit, and then a kind and a count for each run of equal units.
    Key key_of(const Army& army);
    Id kind_of(const Squad& squad) { return kinds_.intern(squad.key()).number; }

    Ahead ahead_;
    Budget& budget_;
    graph::Sequences<std::int64_t> kinds_;
    graph::Sequences<std::int64_t> keys_;
    std::vector<std::size_t> places_;  // in the prospect, for each of keys_
    std::size_t bytes_ = 0;
};

}  // namespace warcast::odds
