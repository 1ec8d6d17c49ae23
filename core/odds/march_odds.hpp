// The exact odds of a march, a stop at a time.
#pragma once

#include <map>
#include <span>
#include <vector>

#include <warcast/odds/lattice.hpp>

namespace warcast::odds {

/// Every army that a march may have come to. What is missing from a total of 1 was defeated.
struct Prospect {
    struct Possible {
        Army army;
        double probability = 1;
    };

    /// At the start.
    static Prospect of(const Army& army) { return {.armies = {{army, 1}}}; }

    /// The chance of having got this far.
    [[nodiscard]] double through() const;

    /// Those of a march that ends here, but for `stops` and `uses_chance`.
    [[nodiscard]] Odds odds() const;

    std::vector<Possible> armies;
    double stalemate = 0;
    double error = 0;
    Odds::Possible last_stop = {};  ///< the outcomes that were met there
};

/// From the chance of a victory with each count of survivors. Rounding takes no chance past 1.
Odds exact_odds(const std::map<std::int64_t, double>& victories, double stalemate, double error);

/// What is still to come after a stop.
enum class Ahead : std::uint8_t {
    battles,
    no_battle,  ///< so only sizes matter, and one army of each size stands for the others
};

class Gathering;

/// Extends any number of marches over one campaign, which share their duels and one budget. For one thread.
class MarchOdds {
public:
    /// The campaign has no dice, and must outlive it.
    explicit MarchOdds(const Campaign& campaign, const OddsOptions& options = {},
                       Measure measure = Measure::chance);

    /// Throws as a fight does, and OverBudget.
    Prospect enter(const Prospect& arriving, VillageIndex village, Ahead ahead = Ahead::battles);

    /// So far, in the measure of Budget::full_work.
    [[nodiscard]] std::int64_t work() const { return budget_.spent(); }

private:
    using Armies = std::span<const Prospect::Possible>;

    Armies enter_while_certain(Armies arriving, VillageIndex village, Gathering& leaving);
    void fight_together(std::vector<const Prospect::Possible*> pool, const Army& enemy, Gathering& leaving);

    const Campaign& campaign_;
    Budget budget_;
    Lattice lattice_;
};

}  // namespace warcast::odds
