#include "rules/wave.hpp"

#include "generators.hpp"
#include "odds/battle/waves.hpp"

namespace risk::testing {
namespace {

/// Counts through every roll as an odometer does. Returns false on coming back to all ones.
bool next_roll(Hand& hand, const Sides& sides) {
    for (int index = 0; int& die : hand) {
        die = die % sides.of(index++) + 1;
        if (die > 1) {
            return true;
        }
    }
    return false;
}

TEST(RiskWave, PairsSortedDiceAndDropsTheSpare) {
    const Wave wave = resolve({}, {.attack = {3, 4, 2}, .defence = {4, 5}});
    EXPECT_EQ(wave.attack, (Hand{4, 3, 2}));
    EXPECT_EQ(wave.defence, (Hand{5, 4}));
    EXPECT_EQ(wave.losses, (Forces{2, 0}));
}

TEST(RiskWave, TiesGoToTheSideThatTheRulesName) {
    EXPECT_EQ(resolve({}, {{4}, {4}}).losses, (Forces{1, 0}));
    EXPECT_EQ(resolve({.ties = Side::attacker}, {{4}, {4}}).losses, (Forces{0, 1}));
}

TEST(RiskWave, ModifiedDiceAreClampedAndSortedAgain) {
    EXPECT_EQ(arrange({.defence_highest = -2}, Side::defender, {4, 5}), (Hand{4, 3}));
    EXPECT_EQ(arrange({.defence_all = 1}, Side::defender, {2, 6}), (Hand{6, 3}));
    EXPECT_EQ(arrange({.defence_highest = 1, .defence_all = -1}, Side::defender, {1, 6}), (Hand{6, 1}));
    EXPECT_EQ(arrange({.defence_all = 1}, Side::attacker, {2, 6}), (Hand{6, 2}));
}

TEST(RiskWave, ALoneDieIsBothHighestAndLowest) {
    const Rules rules{.attack_highest = 1, .attack_lowest = 2};
    EXPECT_EQ(arrange(rules, Side::attacker, {2}), (Hand{5}));
    EXPECT_EQ(arrange(rules, Side::attacker, {2, 2, 2}), (Hand{4, 3, 2}));
}

TEST(RiskWave, MixedDiceAreClampedToTheMostSides) {
    const Rules rules{.attack_sides = Sides(std::array{8, 6}), .attack_all = 3};
    EXPECT_EQ(arrange(rules, Side::attacker, {1, 6, 4}), (Hand{8, 7, 4}));
}

TEST(RiskWave, ThreeDiceAgainstTwoHaveTheWellKnownOdds) {
    const WaveOdds wave = Waves(classic).full();
    EXPECT_EQ(wave.chance(0), 2275.0 / 7776);
    EXPECT_EQ(wave.chance(1), 2611.0 / 7776);
    EXPECT_EQ(wave.chance(2), 2890.0 / 7776);
}

RC_GTEST_PROP(RiskWave, ComputedOddsCountEveryRollThatCanBeResolved, ()) {
    const Rules rules = any_rules(max_dice, 4);
    const Forces forces{any(1, rules.attack_dice), any(1, rules.defence_dice)};
    RC_PRE(std::pow(rules.attack_sides.most(), forces.attackers) *
               std::pow(rules.defence_sides.most(), forces.defenders) <
           5000);

    Roll roll{Hand(static_cast<std::size_t>(forces.attackers), 1),
              Hand(static_cast<std::size_t>(forces.defenders), 1)};
    Kills kills{};
    double rolls = 0;
    do {
        ++kills[static_cast<std::size_t>(resolve(rules, roll).losses.defenders)];
        ++rolls;
    } while (next_roll(roll.attack, rules.attack_sides) || next_roll(roll.defence, rules.defence_sides));
    for (double& count : kills) {
        count /= rolls;
    }
    RC_ASSERT(Waves(rules).at(forces).kills == kills);
}

}  // namespace
}  // namespace risk::testing
