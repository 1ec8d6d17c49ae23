#include "odds/battle/waves.hpp"

#include <numeric>

namespace risk {
namespace {

WaveOdds wave_odds(const Rules& rules, int attack_dice, int defence_dice) {
    const auto attacks = all_hands(rules, Side::attacker, attack_dice, defence_dice);
    const auto counts = count_kills(rules, attacks, defence_dice);

    WaveOdds odds{.pairs = std::min(attack_dice, defence_dice), .fewest_kills = max_dice};
    for (std::size_t hand = 0; hand < attacks.size(); ++hand) {
        for (std::size_t killed = 0; killed < odds.kills.size(); ++killed) {
            odds.kills[killed] += attacks[hand].rolls * counts[hand][killed];
        }
    }
    const double rolls = std::accumulate(odds.kills.begin(), odds.kills.end(), 0.0);
    for (double& chance : odds.kills) {
        chance /= rolls;
    }
    for (int killed = 0; killed <= odds.pairs; ++killed) {
        if (odds.chance(killed) > 0) {
            odds.fewest_kills = std::min(odds.fewest_kills, killed);
            odds.most_kills = killed;
            odds.mean += killed * odds.chance(killed);
        }
    }
    for (int killed = 0; killed <= odds.pairs; ++killed) {
        odds.variance += (killed - odds.mean) * (killed - odds.mean) * odds.chance(killed);
    }
    return odds;
}

}  // namespace

Waves::Waves(const Rules& rules) : rules_(rules) {
    for (int attack_dice = 1; attack_dice <= rules.attack_dice; ++attack_dice) {
        for (int defence_dice = 1; defence_dice <= rules.defence_dice; ++defence_dice) {
            odds_[index(attack_dice, defence_dice)] = wave_odds(rules, attack_dice, defence_dice);
        }
    }
}

}  // namespace risk
