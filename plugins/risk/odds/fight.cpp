#include "odds/fight.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "odds/kill_distribution.hpp"
#include "odds/sweep.hpp"

namespace risk {
namespace {

/// Whether visiting every state costs less than leaping to the edges does.
bool cheaper_to_sweep(const WaveOdds& wave, const Tally& attackers, Troops defenders) {
    const auto depth = static_cast<double>(defenders);
    const double troops_a_kill = wave.pairs / wave.mean;
    const double levels = std::min(static_cast<double>(attackers.most()), depth * troops_a_kill);
    // Against few defenders a cohort is small, so that many sizes of army take many leaps.
    return depth * levels < 5000 || (attackers.span() > 1 && depth * std::sqrt(depth) < 250 * troops_a_kill);
}

/// The first wave after which a side may be one wave from running short of dice.
Troops first_wave_at_edge(const Waves& waves, const KillDistribution& distribution, Forces start) {
    const int pairs = waves.full().pairs;
    const auto clear_of_edges = [&](Troops wave) {
        const KillDistribution::Range kills = distribution.kills(wave);
        return waves.rolls_full_hands(start - Forces{(wave + 1) * pairs - kills.fewest, kills.most + pairs});
    };
    Troops low = 0;
    for (Troops high = start.total() / pairs; low < high;) {
        if (const Troops middle = std::midpoint(low, high); clear_of_edges(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// Troops only fall, so a battle that stands at a state of full hands has rolled full hands all the way.
/// The chance of that state is therefore one value of the distribution, and only those on an edge matter.
void skip_to_edges(const Waves& waves, KillDistribution distribution, Forces start, Outcomes& outcomes,
                   const Progress& progress) {
    const int pairs = waves.full().pairs;
    const Forces edge = waves.full_hands();
    Sweep sweep(waves, edge.defenders, outcomes, progress);

    for (Troops wave = first_wave_at_edge(waves, distribution, start);; ++wave) {
        const Troops total = start.total() - wave * pairs;
        const KillDistribution::Range kills = distribution.kills(wave);
        const Troops fewest = std::max(edge.defenders, start.defenders - kills.most);
        const Troops most = std::min(total - edge.attackers, start.defenders - kills.fewest);
        if (fewest > most) {
            break;
        }
        const auto cross = [&](Troops from, Troops to) {
            for (Troops defenders = from; defenders <= to; ++defenders) {
                sweep.cross_edge({total - defenders, defenders},
                                 distribution.chance(wave, start.defenders - defenders));
            }
        };
        const Troops inside = edge.defenders + pairs;
        cross(fewest, std::min(most, inside - 1));
        cross(std::max({fewest, inside, total - edge.attackers - pairs + 1}), most);
    }
    sweep.finish();
}

/// Armies that differ by whole waves leap together as a cohort: the larger are the smallest with a head
/// start. The head start is too short to reach an edge, and short enough to keep the band narrow.
void leap_in_cohorts(const Waves& waves, const Tally& attackers, Forces smallest, Outcomes& outcomes,
                     const Progress& progress) {
    const WaveOdds& wave = waves.full();
    const Troops waves_to_edge = (smallest.defenders - waves.full_hands().defenders) / wave.pairs;
    for (Troops first = smallest.attackers; first <= attackers.most();) {
        const auto narrow = static_cast<Troops>(
            3 * KillDistribution::reach(wave, std::min(first / wave.pairs, waves_to_edge)));
        const Troops size = std::clamp<Troops>(waves_to_edge, 1, narrow);
        const Troops end = std::min(first + size * wave.pairs, attackers.most() + 1);
        for (Troops army = first; army < std::min(first + wave.pairs, end); ++army) {
            std::vector<double> head_starts;
            for (Troops larger = army; larger < end; larger += wave.pairs) {
                head_starts.push_back(attackers[larger]);
            }
            skip_to_edges(waves, KillDistribution(wave, std::move(head_starts)), {army, smallest.defenders},
                          outcomes, progress);
        }
        first = end;
        progress(static_cast<double>(end - attackers.fewest()) / static_cast<double>(attackers.span()));
    }
}

}  // namespace

Outcomes fight(const Waves& waves, const Tally& attackers, Troops defenders, const Progress& progress) {
    const Forces edge = waves.full_hands();
    const WaveOdds& wave = waves.full();
    // The sweep settles a one-sided battle as it starts, and so needs no room for it.
    const bool narrow = defenders < edge.defenders || wave.attack_harmless() || wave.defence_harmless();
    const bool deep = !narrow && cheaper_to_sweep(wave, attackers, defenders);
    const Troops largest_swept =
        narrow || deep ? attackers.most() : std::min(attackers.most(), edge.attackers - 1);

    Outcomes outcomes;
    Sweep sweep(waves, deep ? defenders + 1 : edge.defenders, outcomes, progress);
    for (Troops army = largest_swept; army >= attackers.fewest(); --army) {
        sweep.start({army, defenders}, attackers[army]);
    }
    sweep.finish();
    leap_in_cohorts(waves, attackers, {std::max(attackers.fewest(), largest_swept + 1), defenders}, outcomes,
                    progress);
    return outcomes;
}

}  // namespace risk
