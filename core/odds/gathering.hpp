// Finds the armies that are alike, so that a march carries as few as it can.
#pragma once

#include <warcast/odds/march_odds.hpp>

namespace warcast::odds {

/// Builds the prospect after a stop, merging armies that have the same future.
class Gathering {
public:
    Gathering(Ahead ahead, Budget& budget) : ahead_(ahead), budget_(budget) {}

    /// `raise` gives the army, and is called only if that is needed. Throws OverBudget.
    void add(std::int64_t size, double probability, const std::function<Army()>& raise);

    /// Groups the armies that, fronts aside, are what different losses leave of one line.
    std::vector<std::vector<const Prospect::Possible*>> pools_of(std::span<const Prospect::Possible> armies);

    Prospect prospect;

private:
    using Key = std::vector<std::int64_t>;

    /// The front's kind, and then a kind and a count for each run of equal units behind it.
    Key key_of(const Army& army);
    Id kind_of(const Squad& squad) { return kinds_.intern(squad.key()).first; }

    Ahead ahead_;
    Budget& budget_;
    Interner<Squad::Key> kinds_;
    Interner<Key> places_;
    std::size_t bytes_ = 0;
};

}  // namespace warcast::odds
