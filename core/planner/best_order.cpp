#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include <warcast/planner/best_order.hpp>

namespace warcast {
namespace {

/// One battle or march, for any order of our squads.
struct Contest {
    Lineup ours;
    std::int64_t enemies = 0;  ///< 0 on a march, where the enemies left break no tie
    std::function<SkirmishResult(const SquadOrder&, Meter&)> play;  ///< throws NeedsDice
    std::function<Odds(const SquadOrder&, const OddsOptions&)> weigh;
};

/// Lists the orders in dictionary order. Of those that make the same line, it keeps only the first.
std::vector<OrderTrial> every_order(const Lineup& ours) {
    SquadOrder order;
    for (std::size_t place = 0; place < ours.size(); ++place) {
        if (ours[place].count > 0) {
            order.push_back(static_cast<std::int64_t>(place) + 1);
        }
    }
    if (order.size() > BestOrder::most_squads) {
        throw LimitError(msg("our {} squads are past the limit of {} whose every order can be tried",
                             order.size(), BestOrder::most_squads));
    }
    std::vector<OrderTrial> trials;
    std::set<Lineup> lines;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        if (lines.insert(merged(in_order(ours, order))).second) {
            trials.push_back({.order = order});
        }
    }
    return trials;
}

/// Plays each order without dice, on one meter, and returns those in which a hook rolls.
std::vector<OrderTrial*> play_each(const Contest& contest, std::vector<OrderTrial>& trials,
                                   const Progress& progress) {
    double played = 0;
    const Progress report = [&](std::string_view /*task*/, double /*done*/) {
        if (progress) {
            progress(translatable("Trying every order"), played / static_cast<double>(trials.size()));
        }
    };
    Meter meter(limits::turns, report);
    std::vector<OrderTrial*> rolling;
    for (OrderTrial& trial : trials) {
        report({}, 0);
        try {
            const SkirmishResult result = contest.play(trial.order, meter);
            trial.outcome = result.outcome;
            trial.odds.win = result.outcome == Outcome::victory ? 1 : 0;
            trial.odds.expected_survivors = trial.odds.win * static_cast<double>(result.survivors);
            trial.odds.expected_enemy_survivors = static_cast<double>(result.enemy_survivors);
        } catch (const NeedsDice&) {
            rolling.push_back(&trial);
        }
        ++played;
    }
    return rolling;
}

void weigh_order(const Contest& contest, OrderTrial& trial, const Progress& progress) {
    const Odds odds = contest.weigh(trial.order, {.progress = progress, .proves_impossible = false});
    // The odds do not say how many enemies a stalemate leaves, so it is taken to leave them all.
    trial.odds = {.win = odds.win,
                  .expected_survivors = odds.expected_survivors,
                  .expected_enemy_survivors =
                      odds.expected_enemy_survivors + (odds.stalemate * static_cast<double>(contest.enemies)),
                  .method = odds.method,
                  .trials = odds.trials};
}

/// Odds that differ by less than the error that exact odds may have are equal.
bool is_better(const OrderTrial& a, const OrderTrial& b, const Contest& contest) {
    const double error = a.outcome && b.outcome ? 0 : 1e-9;
    const std::array<std::pair<double, std::int64_t>, 3> gains_and_scales{
        {{a.odds.win - b.odds.win, 1},
         {a.odds.expected_survivors - b.odds.expected_survivors, head_count(contest.ours)},
         {b.odds.expected_enemy_survivors - a.odds.expected_enemy_survivors, contest.enemies}}};
    for (const auto& [gain, scale] : gains_and_scales) {
        if (std::abs(gain) > error * static_cast<double>(scale)) {
            return gain > 0;
        }
    }
    return false;
}

BestOrder best_order_in(const Contest& contest, const Workers& workers) {
    std::vector<OrderTrial> trials = every_order(contest.ours);
    const std::vector<OrderTrial*> rolling = play_each(contest, trials, workers.progress);
    for_each_in_parallel(rolling.size(), translatable("Working out the odds of every order"), workers,
                         [&](std::size_t index, const Progress& progress) {
                             weigh_order(contest, *rolling[index], progress);
                         });

    BestOrder found{trials.front(), trials.front(), trials.size()};
    for (const OrderTrial& trial : trials) {
        if (is_better(trial, found.best, contest)) {
            found.best = trial;
        }
        found.sampled = found.sampled || trial.odds.method == OddsMethod::sampled;
    }
    return found;
}

}  // namespace

BestOrder best_order(const Lineup& ours, const Skirmish& skirmish, const Roster& roster,
                     const Workers& workers) {
    const auto battle = [&](const SquadOrder& order) {
        return skirmish.between(in_order(ours, order), skirmish.theirs());
    };
    const auto play = [&](const SquadOrder& order, Meter& meter) {
        EventBus unheard;
        return fight(battle(order), roster, unheard, meter);
    };
    const auto weigh = [&](const SquadOrder& order, const OddsOptions& options) {
        return odds_of(battle(order), roster, options);
    };
    return best_order_in({ours, skirmish.enemy_count, play, weigh}, workers);
}

BestOrder best_order(const Campaign& campaign, const Route& route, const Workers& workers) {
    const auto play = [&](const SquadOrder& order, Meter& meter) {
        EventBus unheard;
        const MarchResult march = campaign.march(campaign.army(order), route, unheard, meter);
        return SkirmishResult{march.outcome, march.survivors};
    };
    const auto weigh = [&](const SquadOrder& order, const OddsOptions& options) {
        return odds_of(campaign, campaign.army(order), route, options);
    };
    return best_order_in({campaign.map().squads(campaign.map().start()), 0, play, weigh}, workers);
}

}  // namespace warcast
