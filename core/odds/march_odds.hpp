// The exact odds of a march, a stop at a time.
#pragma once

#include <map>
#include <vector>

#include <warcast/odds/lattice/lattice.hpp>

namespace warcast::odds {

/// The armies that a march may have at some stop, each with its chance. The chance that is neither here nor
/// in `stalemate` is that of a defeat.
struct Prospect {
    /// Armies that differ only in their size. `chances[k]` is that of `army` after k more losses, with the
    /// same unit leading.
    struct Possible {
        Army army;
        std::vector<double> chances;
    };

    /// The prospect before the first stop, when the army is certain.
    static Prospect of(const Army& army) { return {.armies = {{army, {1.0}}}}; }

    /// The chance of having got this far.
    [[nodiscard]] double through() const;

    /// The odds of a march that ends here. The caller fills in `stops` and `uses_chance`.
    [[nodiscard]] Odds odds() const;

    std::vector<Possible> armies;
    double stalemate = 0;
    double error = 0;
    Odds::Possible last_stop = {};  ///< which outcomes the latest stop had

    /// Only where possibility is measured: more armies may have got this far than are listed.
    bool has_unlisted = false;
};

/// Builds odds from the chance of a victory with each count of survivors. Chances are capped at 1.
Odds exact_odds(const std::map<std::int64_t, double>& victories, double stalemate, double error);

/// What is still to come after a stop.
enum class Ahead : std::uint8_t {
    battles,
    no_battle,  ///< only sizes matter from here on, so armies of one size are merged
};

/// Armies that one lattice can serve. Ignoring the front unit, each is the longest one with some units gone
/// from its head.
using Pool = std::vector<const Prospect::Possible*>;

class Gathering;

/// Takes marches over one campaign a stop further. They share the duels already worked out, and one budget.
/// It is not thread-safe.
class MarchOdds {
public:
    /// The campaign must have no dice, and must outlive this object.
    explicit MarchOdds(const Campaign& campaign, const OddsOptions& options = {});

    /// From then on, enter() measures possibility.
    void turn_to_possibility() { lattice_.turn_to_possibility(); }

    /// Throws OverBudget, and whatever a fight throws.
    Prospect enter(const Prospect& arriving, VillageIndex village, Ahead ahead = Ahead::battles);

    /// The work spent so far, in the units of Budget::full_work.
    [[nodiscard]] std::int64_t work() const { return budget_.spent(); }

private:
    void pass_through(Prospect::Possible possible, VillageIndex village, Gathering& leaving);
    bool fight_if_certain(Prospect::Possible& possible, VillageIndex village, Gathering& leaving);
    void fight_together(const Pool& pool, const Army& enemy, Gathering& leaving);

    const Campaign& campaign_;
    Budget budget_;
    Lattice lattice_;
};

}  // namespace warcast::odds
