// The odds of an attacker who breaks off, against the plain grid.
#include <warcast/sdk/session.hpp>

#include "generators.hpp"
#include "odds/assault/assault.hpp"
#include "odds/assault/stacks.hpp"
#include "odds/battle/fight.hpp"
#include "plain_grid.hpp"

namespace risk::testing {
namespace {

/// Modifiers on both sides let a short hand win pairs that a long one cannot.
Rules any_odd_rules(int most_dice) {
    Rules rules = any_rules(most_dice, 5);
    rules.attack_highest = any(0, 1) * any(-3, 3);
    rules.attack_lowest = any(0, 1) * any(-3, 3);
    rules.defence_lowest = any(0, 1) * any(-3, 3);
    return rules;
}

std::optional<Troops> perhaps_up_to(Troops most) {
    return any(0, 1) == 0 ? std::nullopt : std::optional(any<Troops>(1, most));
}

Tactics any_way_to_stop(Troops most_stop, Troops most_waves) {
    return {.stop_at = perhaps_up_to(most_stop),
            .waves = perhaps_up_to(most_waves),
            .move_in = perhaps_up_to(12),
            .no_fewer_dice = any(0, 3) == 0,
            .reserve = any<Troops>(0, 2)};
}

Outcomes tallied(const Grid& ends) {
    Outcomes outcomes;
    for (const auto& [cell, chance] : ends) {
        outcomes.add({cell.first, cell.second}, chance);
    }
    return outcomes;
}

double gap_to_grid(const Outcomes& outcomes, Grid ends) {
    for (const auto& [left, chance] : outcomes.line()) {
        ends[{left.attackers, left.defenders}] -= chance;
    }
    double gap = 0;
    for (const auto& [cell, difference] : ends) {
        gap = std::max(gap, std::abs(difference));
    }
    return gap;
}

double gap_between(const Tally& x, const Tally& y) {
    double gap = 0;
    for (Troops left = std::min(x.fewest(), y.fewest()); left <= std::max(x.most(), y.most()); ++left) {
        gap = std::max(gap, std::abs(x[left] - y[left]));
    }
    return gap;
}

double gap_in_battle(const Rules& rules, const Tactics& tactics, Forces forces) {
    return gap_to_grid(fight({Waves(rules), tactics}, forces),
                       plain_grid(rules, tactics, {{{forces.attackers, forces.defenders}, 1}}));
}

RC_GTEST_PROP(RiskRetreat, SmallBattlesAgreeWithThePlainGrid, ()) {
    const Forces forces{any<Troops>(1, 30), any<Troops>(1, 20)};
    RC_ASSERT(gap_in_battle(any_odd_rules(4), any_way_to_stop(8, 15), forces) < 1e-13);
}

RC_GTEST_PROP(RiskRetreat, BattlesThatLeapAgreeWithThePlainGrid, ()) {
    const Forces forces{any<Troops>(70, 130), any<Troops>(70, 100)};
    RC_ASSERT(gap_in_battle(any_odd_rules(3), any_way_to_stop(30, 120), forces) < 1e-13);
}

TEST(RiskRetreat, OnlyTheLastWavesNeedCounting) {
    // The first battles end more than longest_ending() waves before the limit, and the last are cut short.
    for (const Troops waves : {200, 240, 260}) {
        EXPECT_LT(gap_in_battle(classic, {.waves = waves}, {400, 270}), 1e-13) << waves;
    }
    EXPECT_LT(gap_in_battle(classic, {.waves = 150}, {400, 1}), 1e-13);
}

TEST(RiskRetreat, LosesNoChanceAtAMillion) {
    const Waves waves(classic);
    const Outcomes outcomes = fight({waves, {.stop_at = 2, .waves = 926'200}}, {853'400, 1'000'000});
    EXPECT_NEAR(total_chance(outcomes) + outcomes.retreats.attackers.total(), 1, 1e-11);
    EXPECT_GT(outcomes.win(), 0.05);
    EXPECT_LT(outcomes.win(), fight(waves, {853'400, 1'000'000}).win() - 0.05);
}

TEST(RiskRetreat, SettlesOneSidedDiceExactly) {
    const Waves harmless({.attack_sides = 2, .defence_all = 1});
    const Forces huge{100'000'000, 100'000'000};
    EXPECT_EQ(fight({harmless, {.stop_at = 10}}, huge).retreats.attackers[10], 1);
    EXPECT_EQ(fight({harmless, {.waves = 1000}}, huge).retreats.attackers[huge.attackers - 3000], 1);
    EXPECT_THROW(fight({harmless, {.waves = max_counted_waves + 1}}, huge), warcast::sdk::Refusal);
}

/// Adds to `ends` those that stop at this territory, and returns the survivors of those that take it.
Tally plain_territory(const Territory& territory, const Tactics& tactics, const Tally& armies, Troops beyond,
                      Grid& ends) {
    Grid starts;
    armies.each([&](Troops army, double chance) { starts[{army, territory.defenders}] = chance; });
    Tally survivors;
    for (const auto& [cell, chance] : plain_grid(territory.rules, tactics, starts)) {
        if (cell.second == 0) {
            survivors.add(cell.first, chance);
        }
        if (cell.second > 0 || beyond == 0) {
            ends[{cell.first, cell.second + beyond}] += chance;
        }
    }
    return survivors;
}

RC_GTEST_PROP(RiskRetreat, AChainAgreesWithThePlainGrid, ()) {
    std::vector<Territory> chain(any<std::size_t>(1, 3));
    Troops beyond = 0;
    for (Territory& territory : chain) {
        territory = {any<Troops>(1, 8), any_odd_rules(3)};
        beyond += territory.defenders;
    }
    const Tactics tactics = any_way_to_stop(6, 12);
    const Troops attackers = any<Troops>(1, 50);
    const Forecast forecast = Assault(chain, Mode::true_dice, tactics).forecast(attackers);

    Grid ends;
    Tally armies(attackers);
    for (std::size_t i = 0; i < chain.size(); ++i) {
        beyond -= chain[i].defenders;
        const Tally survivors = plain_territory(chain[i], tactics, std::exchange(armies, {}), beyond, ends);
        survivors.each([&](Troops left, double chance) {
            armies.add(std::min(left, tactics.move_in.value_or(left)) - 1, chance);
        });
        const Stage& stage = forecast.stages[i];
        RC_ASSERT(std::abs(stage.taken - survivors.total()) < 1e-12);
        RC_ASSERT(!stage.certain || survivors.empty() || survivors.total() > 1 - 1e-14);
    }
    const Outcomes expected = tallied(ends);
    RC_ASSERT(std::abs(forecast.retreat - expected.retreat()) < 1e-12);
    RC_ASSERT(gap_between(forecast.outcomes.attackers_left(), expected.attackers_left()) < 1e-12);
    RC_ASSERT(gap_between(forecast.outcomes.defenders_left(), expected.defenders_left()) < 1e-12);
}

TEST(RiskRetreat, CohortsStopWhereSingleArmiesDo) {
    const Waves waves(classic);
    const Engagement engagement(waves, {.stop_at = 40});
    Tally armies;
    Outcomes mixed;
    for (const Troops army : {30, 41, 290, 291, 320}) {
        armies.add(army, 0.2);
        mixed.add(fight(engagement, {army, 300}), 0.2);
    }
    const Outcomes together = fight(engagement, armies, 300);
    EXPECT_LT(gap_between(together.attackers_left(), mixed.attackers_left()), 1e-13);
    EXPECT_LT(gap_between(together.defenders_left(), mixed.defenders_left()), 1e-13);
}

RC_GTEST_PROP(RiskRetreat, StacksAgreeWithThePlainGrid, ()) {
    const Territory territory{any<Troops>(1, 12), any_odd_rules(3)};
    const Tactics tactics = any_way_to_stop(5, 6);
    std::vector<Troops> stacks(any<std::size_t>(2, 3));
    std::ranges::generate(stacks, [] { return any<Troops>(1, 9); });
    const StacksForecast forecast = attack_in_turn(stacks, territory, Mode::true_dice, tactics);

    // The attackers here are the survivors of all the stacks so far.
    Grid ends{{{0, territory.defenders}, 1}};
    double attackers = 0;
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        for (const auto& [before, chance] : std::exchange(ends, {})) {
            for (const auto& [after, share] :
                 plain_grid(territory.rules, tactics, {{{stacks[i], before.second}, chance}})) {
                ends[{before.first + after.first, after.second}] += share;
            }
        }
        const Stage& stage = forecast.stages[i];
        const Outcomes so_far = tallied(ends);
        attackers += stage.attackers;
        RC_ASSERT(std::abs(stage.taken - so_far.win()) < 1e-12);
        RC_ASSERT(std::abs(attackers - so_far.attackers_left().mean()) < 1e-11);
        RC_ASSERT(!stage.certain || so_far.wins.empty() || so_far.defenders_left().empty());
    }
    RC_ASSERT(std::abs(forecast.retreat - tallied(ends).retreat()) < 1e-12);
    RC_ASSERT(gap_between(forecast.defenders, tallied(ends).defenders_left()) < 1e-12);
}

RC_GTEST_PROP(RiskRetreat, TheTableHoldsTheSameChances, ()) {
    const Waves waves(any_odd_rules(3));
    const Engagement engagement(waves, any_way_to_stop(6, 25));
    const Forces forces{any<Troops>(1, 25), any<Troops>(1, 15)};
    RC_ASSERT(std::abs(win_table(engagement, forces).back().back() - fight(engagement, forces).win()) <
              1e-13);
}

}  // namespace
}  // namespace risk::testing
