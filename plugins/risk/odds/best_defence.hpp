// A defender who sees the attacker's dice, and then rolls as many as leave the attacker the least chance.
#pragma once

#include <array>
#include <vector>

#include "odds/hands.hpp"
#include "odds/outcomes.hpp"
#include "odds/progress.hpp"

namespace risk {

struct DefenceChoice {
    Hand attack;        ///< the attacker's dice that can be paired, as they count
    int dice = 0;       ///< that the defender rolls against them
    double chance = 0;  ///< of seeing them
};

/// Solves the whole grid of states, a row for each number of attackers, and keeps the rows between calls.
class BestDefence {
public:
    BestDefence(const Rules& rules, Troops defenders);

    /// The chance that `side` wins against, or with, so many attackers.
    double chance(Side side, Troops attackers, const Progress& progress = {});
    Outcomes outcomes(Troops attackers, const Progress& progress = {});
    /// The defender's reply to each hand of the first wave, in lexicographic order.
    std::vector<DefenceChoice> first_choices(Troops attackers);

private:
    /// A number for each size of the defender's hand and each number of kills.
    using Replies = std::array<Kills, max_dice>;

    /// An attacking hand, and what each reply to it brings.
    struct Sighting {
        double chance = 0;
        Replies replies{};
    };

    /// Only the underdog's chance is stored, in a type of wide range: the defender must tell 1e-600 from
    /// 1e-601, since that choice changes the survivors even where it cannot change the winner.
    struct Row {
        std::vector<long double> upset;
        std::vector<Side> underdog;
    };

    void solve_rows(Troops attackers, const Progress& progress);
    [[nodiscard]] long double solved(Side side, Forces forces) const;
    [[nodiscard]] Side likely_underdog(Forces forces) const;
    [[nodiscard]] Replies dangers(Forces forces) const;
    static std::size_t best_reply(const Sighting& sighting, const Replies& danger, std::size_t replies);
    [[nodiscard]] Replies best_play(Forces forces) const;

    template <class Visit>
    void each_result(Forces forces, Visit visit) const;

    Rules rules_;
    Troops defenders_;
    std::array<std::vector<Sighting>, max_dice> sightings_;  ///< by the size of the attacker's hand
    std::vector<Row> rows_;
};

}  // namespace risk
