#include "odds/battle/fight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include <warcast/sdk/session.hpp>

#include "odds/battle/counted_sweep.hpp"
#include "odds/battle/kill_distribution.hpp"
#include "odds/battle/sweep.hpp"

namespace risk {
namespace {

/// Whether visiting every state costs less than leaping to the edges does.
bool cheaper_to_sweep(const WaveOdds& wave, const Starts& starts) {
    const auto depth = static_cast<double>(starts.opponents);
    const double troops_per_kill =
        wave.pairs / (starts.side == Side::attacker ? wave.mean : wave.pairs - wave.mean);
    const double levels = std::min(static_cast<double>(starts.sizes.most()), depth * troops_per_kill);
    // Against few opponents a cohort holds few sizes, so a wide range of sizes would need many leaps.
    return depth * levels < 5000 ||
           (starts.sizes.span() > 1 && depth * std::sqrt(depth) < 250 * troops_per_kill);
}

/// The first wave after which the battle may be one wave from leaving the interior.
Troops first_wave_at_edge(const Engagement& engagement, const KillDistribution& distribution, Forces start) {
    const WaveOdds& full = engagement.waves().full();
    const Forces worst_wave{full.pairs - full.fewest_kills, full.most_kills};
    const auto clear_of_edges = [&](Troops wave) {
        const KillDistribution::Range kills = distribution.kills(wave);
        return engagement.inside(start - Forces{wave * full.pairs - kills.fewest, kills.most} - worst_wave);
    };
    Troops low = 0;
    for (Troops high = start.total() / full.pairs; low < high;) {
        if (const Troops middle = std::midpoint(low, high); clear_of_edges(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// The defenders that may be left in the interior after `wave` waves, with `total` troops in all.
KillDistribution::Range defenders_inside(Forces edge, const KillDistribution& distribution, Forces start,
                                         Troops wave, Troops total) {
    const KillDistribution::Range kills = distribution.kills(wave);
    return {std::max(edge.defenders, start.defenders - kills.most),
            std::min(total - edge.attackers, start.defenders - kills.fewest)};
}

/// Troops only fall, so a battle that stands in the interior has rolled full hands all the way. The chance
/// of that state is therefore one value of the distribution, and only those on an edge matter.
/// Calls `visit(wave, forces, chance)` for each of them that is reached in fewer than `end` waves.
template <class Visit>
void visit_edges(const Engagement& engagement, KillDistribution& distribution, Forces start, Troops end,
                 Visit visit) {
    const int pairs = engagement.waves().full().pairs;
    const Forces edge = engagement.edge();
    for (Troops wave = first_wave_at_edge(engagement, distribution, start); wave < end; ++wave) {
        const Troops total = start.total() - wave * pairs;
        const auto [fewest, most] = defenders_inside(edge, distribution, start, wave, total);
        if (fewest > most) {
            break;
        }
        const auto cross = [&](Troops from, Troops to) {
            for (Troops defenders = from; defenders <= to; ++defenders) {
                visit(wave, Forces{total - defenders, defenders},
                      distribution.chance(wave, start.defenders - defenders));
            }
        };
        const Troops inside = edge.defenders + pairs;
        cross(fewest, std::min(most, inside - 1));
        cross(std::max({fewest, inside, total - edge.attackers - pairs + 1}), most);
    }
}

void skip_to_edges(const Engagement& engagement, KillDistribution distribution, Forces start,
                   Outcomes& outcomes, const Progress& progress) {
    Sweep sweep(engagement, engagement.waves().full_hands(), outcomes, progress);
    visit_edges(engagement, distribution, start, std::numeric_limits<Troops>::max(),
                [&](Troops /*wave*/, Forces forces, double chance) { sweep.cross_edge(forces, chance); });
    sweep.finish();
}

/// Computes the sizes from `smallest` up with few KillDistributions. Sizes that differ by the troops of whole
/// waves form a cohort, in which a larger size counts as the smallest one with some waves already fought.
/// A cohort is kept small enough that those waves reach no edge, and that the range of kills stays narrow.
void leap_in_cohorts(const Engagement& engagement, const Starts& starts, Troops smallest, Outcomes& outcomes,
                     const Progress& progress) {
    const WaveOdds& wave = engagement.waves().full();
    const Troops waves_to_edge = (starts.opponents - engagement.edge().of(other(starts.side))) / wave.pairs;
    // The survivors of different stacks can lie far apart, with no size between them.
    for (Troops first = starts.sizes.first_from(smallest); first <= starts.sizes.most();) {
        const auto narrow = static_cast<Troops>(
            3 * KillDistribution::reach(wave, std::min(first / wave.pairs, waves_to_edge)));
        // One-sided dice have one result for each size, which a cohort would blur with its rounding.
        const Troops members = one_sided(wave) ? 1 : std::clamp<Troops>(waves_to_edge, 1, narrow);
        const Troops end = std::min(first + members * wave.pairs, starts.sizes.most() + 1);
        for (Troops size = first; size < std::min(first + wave.pairs, end); ++size) {
            std::vector<double> head_starts;
            for (Troops larger = size; larger < end; larger += wave.pairs) {
                head_starts.push_back(starts.sizes[larger]);
            }
            skip_to_edges(engagement, KillDistribution(wave, std::move(head_starts), starts.side),
                          starts.with(size), outcomes, progress);
        }
        first = starts.sizes.first_from(end);
        progress(starts.share_below(end));
    }
}

Outcomes fight_uncounted(const Engagement& engagement, const Starts& starts, const Progress& progress) {
    const auto& [side, sizes, opponents] = starts;
    const WaveOdds& wave = engagement.waves().full();
    const bool outside = !engagement.inside(starts.largest());
    const bool deep = !outside && !one_sided(wave) && cheaper_to_sweep(wave, starts);
    const Troops largest_swept =
        outside || deep ? sizes.most() : std::min(sizes.most(), engagement.edge().of(side) - 1);

    Forces depth = engagement.waves().full_hands();
    if (deep) {
        (side == Side::attacker ? depth.defenders : depth.attackers) = opponents + 1;
    }
    Outcomes outcomes;
    Sweep sweep(engagement, depth, outcomes, progress);
    for (Troops size = largest_swept; size >= sizes.fewest(); --size) {
        sweep.start(starts.with(size), sizes[size]);
    }
    sweep.finish();
    leap_in_cohorts(engagement, starts, std::max(sizes.fewest(), largest_swept + 1), outcomes, progress);
    return outcomes;
}

/// How many of the last waves before the limit must be counted: a battle that leaves the interior any
/// earlier is over in time.
Troops waves_to_count(const Engagement& engagement, Troops limit) {
    const auto waves = static_cast<Troops>(std::min(engagement.longest_ending(), static_cast<double>(limit)));
    if (waves > max_counted_waves) {
        throw warcast::sdk::Refusal(warcast::sdk::msg(
            "with dice this uneven, exact odds take a --waves of at most {}", max_counted_waves));
    }
    return waves;
}

Outcomes fight_counted(const Engagement& engagement, Forces start, Troops limit, const Progress& progress) {
    const Troops last_uncounted = limit - waves_to_count(engagement, limit);
    if (!engagement.inside(start) && last_uncounted > 0) {
        return fight_uncounted(engagement, {Side::attacker, Tally(start.attackers), start.defenders},
                               progress);
    }
    Outcomes outcomes;
    CountedSweep counted(engagement, outcomes, progress);
    if (!engagement.inside(start)) {
        counted.start(0, start, 1);
        counted.finish(limit);
        return outcomes;
    }

    KillDistribution distribution(engagement.waves().full());
    Sweep sweep(engagement, engagement.waves().full_hands(), outcomes, progress);
    visit_edges(engagement, distribution, start, limit, [&](Troops wave, Forces forces, double chance) {
        if (wave < last_uncounted) {
            sweep.cross_edge(forces, chance);
            return;
        }
        engagement.play(forces, chance, [&](Forces next, double share) {
            if (!engagement.inside(next)) {
                counted.start(wave + 1, next, share);
            }
        });
    });
    sweep.finish();
    counted.finish(limit);

    const Troops total = start.total() - limit * engagement.waves().full().pairs;
    const auto [fewest, most] = defenders_inside(engagement.edge(), distribution, start, limit, total);
    for (Troops defenders = fewest; defenders <= most; ++defenders) {
        outcomes.add({total - defenders, defenders}, distribution.chance(limit, start.defenders - defenders));
    }
    return outcomes;
}

/// Whether the battle leaves the interior so early that the limit on waves cannot bind.
bool ends_in_time(const Engagement& engagement, Forces start, Troops limit) {
    const WaveOdds& full = engagement.waves().full();
    const Troops wave = limit - waves_to_count(engagement, limit);
    const auto [fewest, most] = defenders_inside(engagement.edge(), KillDistribution(full), start, wave,
                                                 start.total() - wave * full.pairs);
    return wave > 0 && fewest > most;
}

/// Each size fights on its own, with two shortcuts. A side too large to run short of dice loses as many
/// troops as the largest, and reuses its outcomes. The sizes whose battles end in time all fight together.
Outcomes fight_each_counted(const Engagement& engagement, const Starts& starts, Troops limit,
                            const Progress& progress) {
    const Outcomes largest = fight_counted(engagement, starts.largest(), limit, progress);
    const bool attacks = starts.side == Side::attacker;
    const Tally left = attacks ? largest.attackers_left() : largest.defenders_left();
    const bool survives = (attacks ? largest.defeats : largest.wins).empty();
    const Troops spare =
        survives ? std::max<Troops>(0, left.fewest() - engagement.edge().of(starts.side)) : 0;
    Outcomes mixed;
    Tally in_time;
    starts.sizes.each([&](Troops size, double chance) {
        if (starts.sizes.most() - size <= spare) {
            mixed.add(largest, chance, starts.with(size) - starts.largest());
        } else if (ends_in_time(engagement, starts.with(size), limit)) {
            in_time.add(size, chance);
        } else {
            progress(starts.share_below(size));
            mixed.add(fight_counted(engagement, starts.with(size), limit, progress), chance);
        }
    });
    if (!in_time.empty()) {
        mixed.add(fight_uncounted(engagement, {starts.side, in_time, starts.opponents}, progress), 1);
    }
    return mixed;
}

}  // namespace

Outcomes fight(const Engagement& engagement, const Starts& starts, const Progress& progress) {
    if (starts.sizes.empty()) {
        return {};
    }
    // Every wave costs a troop, so a limit that reaches the total never binds.
    const std::optional<Troops> limit = engagement.most_waves();
    if (!limit || *limit >= starts.largest().total()) {
        return fight_uncounted(engagement, starts, progress);
    }
    if (starts.sizes.span() == 1 && starts.sizes.total() == 1) {
        return fight_counted(engagement, starts.largest(), *limit, progress);
    }
    return fight_each_counted(engagement, starts, *limit, progress);
}

}  // namespace risk
