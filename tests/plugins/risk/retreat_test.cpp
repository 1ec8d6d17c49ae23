// The odds of an attacker who breaks off, against the plain grid.
#include <map>

#include <warcast/sdk/session.hpp>

#include "generators.hpp"
#include "odds/assault/assault.hpp"
#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"
#include "plain_grid.hpp"

namespace risk::testing {
namespace {

std::optional<Troops> perhaps_up_to(Troops most) {
    return any(0, 1) == 0 ? std::nullopt : std::optional(any<Troops>(1, most));
}

Tactics any_way_to_stop(Troops most_stop, Troops most_waves) {
    return {.stop_at = perhaps_up_to(most_stop),
            .waves = perhaps_up_to(most_waves),
            .move_in = perhaps_up_to(12),
            .no_fewer_dice = any(0, 3) == 0,
            .reserve = any<Troops>(0, 2),
            .until = any(0, 2) == 0 ? std::optional(any<Troops>(0, most_stop)) : std::nullopt};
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
    RC_ASSERT(gap_in_battle(any_odd_rules(), any_way_to_stop(30, 120), forces) < 1e-13);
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

/// An assault as its rules read: every battle from every start is played on the whole grid.
struct PlainAssault {
    Mode mode;
    Tactics tactics;
    std::vector<double> taken{};           ///< for each territory
    std::vector<double> taken_by_stack{};  ///< the first territory, by the end of each stack's turn
    double retreat = 0;
    double attackers = 0;  ///< left in the end, on average
    Tally defenders{};     ///< left in the end

    [[nodiscard]] std::vector<Outcome> battle(const Rules& rules, Forces start) const {
        const Outcomes ends = tallied(plain_grid(rules, tactics, {{{start.attackers, start.defenders}, 1}}));
        return (mode == Mode::balanced ? balance(ends) : ends).line();
    }

    /// Returns the survivors of the stack that takes the territory.
    Tally send_stacks(const Stacks& stacks, const Territory& territory, Troops beyond) {
        Tally conquerors;
        std::map<std::pair<Troops, bool>, double> holding{{{territory.defenders, false}, 1}};
        for (const Troops stack : stacks) {
            attackers += conquerors.total() * static_cast<double>(stack);
            for (const auto& [before, chance] : std::exchange(holding, {})) {
                for (const auto& [left, share] : battle(territory.rules, {stack, before.first})) {
                    if (left.defenders == 0) {
                        conquerors.add(left.attackers, chance * share);
                    } else {
                        holding[{left.defenders, before.second || left.attackers > 0}] += chance * share;
                        attackers += chance * share * static_cast<double>(left.attackers);
                    }
                }
            }
            taken_by_stack.push_back(conquerors.total());
        }
        for (const auto& [end, chance] : holding) {
            defenders.add(end.first + beyond, chance);
            retreat += end.second ? chance : 0;
        }
        return conquerors;
    }

    Tally march_on(const Tally& survivors, Troops garrison, const Territory& territory, Troops beyond) {
        Tally conquerors;
        survivors.each([&](Troops troops, double chance) {
            const Troops army =
                std::max<Troops>(0, std::min(troops, tactics.move_in.value_or(troops)) - garrison);
            for (const auto& [left, share] : battle(territory.rules, {army, territory.defenders})) {
                if (left.defenders == 0) {
                    conquerors.add(left.attackers, chance * share);
                } else {
                    defenders.add(left.defenders + beyond, chance * share);
                    attackers += chance * share * static_cast<double>(left.attackers);
                    retreat += left.attackers > 0 ? chance * share : 0;
                }
            }
        });
        return conquerors;
    }

    void attack(const Stacks& stacks, const std::vector<Territory>& chain) {
        Troops beyond = 0;
        for (const Territory& territory : chain) {
            beyond += territory.defenders;
        }
        Tally survivors;
        for (std::size_t i = 0; i < chain.size(); ++i) {
            beyond -= chain[i].defenders;
            survivors = i == 0 ? send_stacks(stacks, chain[i], beyond)
                               : march_on(survivors, chain[i - 1].garrison, chain[i], beyond);
            taken.push_back(survivors.total());
        }
        attackers += survivors.mean();
    }
};

void assert_stages(const std::vector<Stage>& stages, const std::vector<double>& taken) {
    RC_ASSERT(stages.size() == taken.size());
    for (std::size_t i = 0; i < stages.size(); ++i) {
        RC_ASSERT(std::abs(stages[i].taken - taken[i]) < 1e-12);
        RC_ASSERT(!stages[i].certain || taken[i] == 0 || taken[i] > 1 - 1e-14);
    }
}

RC_GTEST_PROP(RiskRetreat, StacksAndChainsAgreeWithThePlainGrid, ()) {
    const Mode mode = any(0, 4) == 0 ? Mode::balanced : Mode::true_dice;
    const Tactics tactics =
        mode == Mode::balanced ? Tactics{.move_in = perhaps_up_to(8)} : any_way_to_stop(5, 10);
    std::vector<Territory> chain(tactics.until ? 1 : any<std::size_t>(1, 3));
    std::ranges::generate(chain,
                          [] { return Territory{any<Troops>(1, 9), any_odd_rules(), any<Troops>(1, 3)}; });
    Stacks stacks(any<std::size_t>(1, 3));
    std::ranges::generate(stacks, [&] { return any<Troops>(1, 36 / std::ssize(stacks)); });

    const Forecast forecast = Assault(chain, mode, tactics).forecast(stacks);
    PlainAssault plain{mode, tactics};
    plain.attack(stacks, chain);

    assert_stages(forecast.stages, plain.taken);
    if (stacks.size() > 1) {
        assert_stages(forecast.stacks, plain.taken_by_stack);
    }
    const double worn_down = plain.taken.back() + plain.defenders.between(1, tactics.until.value_or(0));
    RC_ASSERT(std::abs(forecast.stages.back().worn_down - worn_down) < 1e-12);
    RC_ASSERT(!forecast.stages.back().out_of_reach || worn_down == 0);
    RC_ASSERT(std::abs(forecast.retreat - plain.retreat) < 1e-12);
    RC_ASSERT(std::abs(forecast.outcomes.attackers_left().mean() + forecast.kept_by_others -
                       plain.attackers) < 1e-11);
    RC_ASSERT(gap_between(forecast.outcomes.defenders_left(), plain.defenders) < 1e-12);
}

RC_GTEST_PROP(RiskRetreat, CohortsOfEitherSideEndWhereSingleBattlesDo, ()) {
    const Waves waves(any_odd_rules());
    const Engagement engagement(waves, any_way_to_stop(40, 400));
    Tally sizes;
    const Starts starts{any(0, 2) == 0 ? Side::attacker : Side::defender, sizes, any<Troops>(1, 400)};
    Outcomes mixed;
    for (const Troops most : {10, 100, 300, 500}) {
        const Troops size = any<Troops>(1, most);
        sizes.add(size, 0.25);
        mixed.add(fight(engagement, starts.with(size)), 0.25);
    }
    const Outcomes together = fight(engagement, starts);
    RC_ASSERT(largest_gap(together, mixed) < 1e-13);
    RC_ASSERT(gap_between(together.retreats.attackers, mixed.retreats.attackers) < 1e-13);
    RC_ASSERT(gap_between(together.retreats.defenders, mixed.retreats.defenders) < 1e-13);
}

TEST(RiskRetreat, StacksOfAMillionLoseNoChance) {
    const Forecast forecast = Assault({{1'000'000, classic}}, Mode::true_dice).forecast({500'000, 353'400});
    EXPECT_NEAR(total_chance(forecast.outcomes), 1, 1e-11);
    // The first stack's last troops roll few dice, which costs the attack about one troop.
    EXPECT_NEAR(forecast.stages.back().taken, fight(Waves(classic), {853'400, 1'000'000}).win(), 1e-3);
}

TEST(RiskRetreat, StacksWhoseSurvivorsLieFarApartMarchOnAsEachWouldAlone) {
    // The first stack wins half the time with few left. Otherwise the second wins, and is nearly whole.
    const std::vector<Territory> chain{{1000, classic}, {100, classic}};
    const Forecast alone = Assault(chain, Mode::true_dice).forecast(853);
    const Forecast both = Assault(chain, Mode::true_dice).forecast({853, 50'000});
    EXPECT_NEAR(both.stages[1].taken, alone.stages[1].taken + 1 - alone.stages[0].taken, 1e-12);
}

RC_GTEST_PROP(RiskRetreat, TheTableHoldsTheSameChances, ()) {
    const Waves waves(any_odd_rules());
    const Engagement engagement(waves, any_way_to_stop(6, 25));
    const Forces forces{any<Troops>(1, 25), any<Troops>(1, 15)};
    RC_ASSERT(std::abs(win_table(engagement, forces).back().back() - fight(engagement, forces).win()) <
              1e-13);
}

}  // namespace
}  // namespace risk::testing
