#include "odds/assault/assault.hpp"

#include "generators.hpp"
#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"
#include "plain_grid.hpp"

namespace risk::testing {
namespace {

std::vector<Territory> any_chain(Troops most_defenders) {
    std::vector<Territory> chain(any<std::size_t>(1, 3));
    for (Territory& territory : chain) {
        territory = {any<Troops>(1, most_defenders), any_rules(3)};
    }
    return chain;
}

Mode true_or_balanced() { return any(0, 1) == 0 ? Mode::true_dice : Mode::balanced; }

/// A chain as its rule reads: one battle, and then the rest of the chain for each number of survivors.
void follow_chain(const std::vector<Territory>& chain, const std::vector<Waves>& waves, Mode mode,
                  std::size_t next, Outcome army, Outcomes& ends) {
    Troops beyond = 0;
    for (std::size_t later = next + 1; later < chain.size(); ++later) {
        beyond += chain[later].defenders;
    }
    const Outcomes battle = plain_grid(waves[next], {army.left.attackers, chain[next].defenders});
    for (const auto& [left, chance] : (mode == Mode::balanced ? balance(battle) : battle).line()) {
        if (beyond == 0) {
            ends.add(left, army.chance * chance);
        } else if (left.attackers <= 1) {
            ends.add({0, left.defenders + beyond}, army.chance * chance);
        } else {
            follow_chain(chain, waves, mode, next + 1, {{left.attackers - 1, 0}, army.chance * chance}, ends);
        }
    }
}

RC_GTEST_PROP(RiskChain, AgreesWithFightingEachBattleInTurn, ()) {
    const auto chain = any_chain(5);
    const Mode mode = true_or_balanced();
    const Troops attackers = any<Troops>(1, 14);

    std::vector<Waves> waves;
    waves.reserve(chain.size());
    for (const Territory& territory : chain) {
        waves.emplace_back(territory.rules);
    }
    Outcomes expected;
    follow_chain(chain, waves, mode, 0, {{attackers, 0}, 1}, expected);

    const Forecast forecast = Assault(chain, mode).forecast(attackers);
    RC_ASSERT(largest_gap(forecast.outcomes, expected) < 1e-12);
    RC_ASSERT(std::abs(total_chance(forecast.outcomes) - 1) < 1e-12);
    RC_ASSERT(!forecast.stages.back().certain || expected.wins.empty() || expected.defeats.empty());
}

TEST(RiskChain, LargeTerritoriesLoseNoChance) {
    const Forecast forecast =
        Assault({{5000, classic}, {30, {}}, {5000, classic}}, Mode::true_dice).forecast(8600);
    EXPECT_NEAR(total_chance(forecast.outcomes), 1, 1e-12);
    EXPECT_NEAR(forecast.stages.back().taken, 0.5, 0.1);
}

TEST(RiskBalanced, MatchesTheOfficialGamesExample) {
    EXPECT_NEAR(balance(fight(Waves({}), {30, 15})).wins[18], 0.0100282888709122, 1e-12);
}

TEST(RiskBalanced, ExactlyFivePerCentIsHopeless) {
    const Outcomes true_dice = fight(Waves({.attack_sides = 2, .defence_sides = 10}), {1, 1});
    EXPECT_EQ(balance(true_dice).defeats[1], 1);
}

RC_GTEST_PROP(RiskBalanced, KeepsTheTotalAndFavoursTheFavourite, ()) {
    const Outcomes true_dice = fight(Waves(any_rules(3)), {any<Troops>(1, 40), any<Troops>(1, 40)});
    const Outcomes balanced = balance(true_dice);
    RC_ASSERT(std::abs(total_chance(balanced) - 1) < 1e-13);
    RC_ASSERT(std::abs(balanced.win() - balance_win(true_dice.win())) < 1e-13);
    RC_ASSERT(std::abs(balanced.win() - 0.5) > std::abs(true_dice.win() - 0.5) - 1e-13);
}

TEST(RiskBestDefence, CostsTheClassicAttackerElevenPoints) {
    EXPECT_NEAR(BestDefence(classic, 10).chance(Side::attacker, 10), 0.452924, 1e-6);
    EXPECT_NEAR(BestDefence({}, 7).outcomes(23).win(), 0.8902133871591653, 1e-12);
}

RC_GTEST_PROP(RiskBestDefence, NeverHelpsTheAttacker, ()) {
    const Rules rules = any_rules(4, 4);
    const Forces forces{any<Troops>(1, 15), any<Troops>(1, 15)};
    BestDefence best(rules, forces.defenders);
    const Outcomes outcomes = best.outcomes(forces.attackers);
    RC_ASSERT(outcomes.win() < fight(Waves(rules), forces).win() + 1e-13);
    RC_ASSERT(std::abs(outcomes.win() - best.chance(Side::attacker, forces.attackers)) < 1e-13);
    RC_ASSERT(std::abs(total_chance(outcomes) - 1) < 1e-13);
}

TEST(RiskBestDefence, PlaysOnWellWhereADoubleSeesNoHope) {
    // Against 1,900 attackers, 4 defenders have a chance below 1e-308. Their best play is that against 200.
    BestDefence best(classic, 4);
    EXPECT_EQ(best.chance(Side::defender, 1900), 0);
    EXPECT_NEAR(1900 - best.outcomes(1900).wins.mean(), 200 - best.outcomes(200).wins.mean(), 1e-9);
}

}  // namespace
}  // namespace risk::testing
