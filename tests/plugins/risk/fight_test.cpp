#include "odds/battle/fight.hpp"

#include <warcast/sdk/session.hpp>

#include "generators.hpp"
#include "plain_grid.hpp"

namespace risk::testing {
namespace {

/// Attackers who make an even fight of it, so that both edges of the grid matter.
Troops even_match(const Waves& waves, Troops defenders, Troops most) {
    const WaveOdds& wave = waves.full();
    const double cost = static_cast<double>(defenders) * (wave.pairs - wave.mean) / (wave.mean + 1e-12);
    return std::llround(std::clamp(cost, 1.0, static_cast<double>(most)));
}

RC_GTEST_PROP(RiskFight, AgreesWithThePlainGrid, ()) {
    const Waves waves(any_rules());
    const Troops defenders = any<Troops>(1, 250);
    const Forces forces{any(0, 2) > 0 ? even_match(waves, defenders, 400) : any<Troops>(1, 400), defenders};
    RC_ASSERT(largest_gap(fight(waves, forces), plain_grid(waves, forces)) < 1e-13);
}

RC_GTEST_PROP(RiskFight, AgreesWithThePlainGridWhenOneSideIsTiny, ()) {
    const Waves waves(any_rules());
    Forces forces{any<Troops>(1, 9), any<Troops>(800, 2500)};
    if (any(0, 1) == 1) {
        std::swap(forces.attackers, forces.defenders);
    }
    RC_ASSERT(largest_gap(fight(waves, forces), plain_grid(waves, forces)) < 1e-13);
}

RC_GTEST_PROP(RiskFight, ManySizesOfArmyFareAsEachWouldAlone, ()) {
    const Waves waves(any_rules(4));
    const Troops defenders = any<Troops>(1, 300);
    const Troops smallest = even_match(waves, defenders / 2, 500);

    Tally armies;
    Outcomes mixed;
    for (int size = 0; size < 4; ++size) {
        const Troops army = smallest + any<Troops>(0, 400);
        armies.add(army, 0.25);
        for (const auto& [left, chance] : fight(waves, {army, defenders}).line()) {
            mixed.add(left, chance / 4);
        }
    }
    RC_ASSERT(largest_gap(fight(waves, {Side::attacker, armies, defenders}), mixed) < 1e-13);
}

RC_GTEST_PROP(RiskFight, ChancesSumToOneFarBeyondTheGrid, ()) {
    const Waves waves(any_rules());
    const Troops defenders = any<Troops>(1000, 10'000);
    RC_ASSERT(std::abs(total_chance(fight(waves, {even_match(waves, defenders, 20'000), defenders})) - 1) <
              1e-11);
}

RC_GTEST_PROP(RiskFight, TheTableHoldsTheSameChances, ()) {
    const Waves waves(any_rules(3));
    const Forces forces{any<Troops>(1, 40), any<Troops>(1, 40)};
    RC_ASSERT(std::abs(win_table(waves, forces).back().back() - fight(waves, forces).win()) < 1e-13);
}

TEST(RiskFight, StaysExactAtMillionsOfTroops) {
    EXPECT_NEAR(fight(Waves(classic), {8550, 10'000}).win(), 0.5416025790797, 1e-11);
    EXPECT_NEAR(fight(Waves({}), {1'710'000, 1'000'000}).win(), 0.4491653579318, 1e-10);
    const Outcomes huge = fight(Waves(classic), {8'534'000, 10'000'000});
    EXPECT_NEAR(huge.win(), 0.4874098724152, 1e-9);
    EXPECT_NEAR(total_chance(huge), 1, 1e-11);
}

TEST(RiskFight, StaysExactWhenAKillIsVeryRare) {
    // One die a wave against at least four: the kills are binomial, with one chance in 2 x 12^4 a wave.
    const Waves waves({.attack_dice = 1, .defence_dice = 4, .attack_sides = 2, .defence_sides = 12});
    const Outcomes outcomes = fight(waves, {50'000, 1000});
    EXPECT_NEAR(outcomes.defeats[1000], std::exp(50'000 * std::log1p(-1.0 / 41'472)), 1e-13);
    EXPECT_NEAR(total_chance(outcomes), 1, 1e-12);
}

TEST(RiskFight, SettlesOneSidedDiceExactly) {
    const Forces huge{100'000'000, 100'000'000};
    EXPECT_EQ(fight(Waves({.attack_sides = 2, .defence_all = 1}), huge).defeats[huge.defenders], 1);
    EXPECT_EQ(fight(Waves({.ties = Side::attacker, .defence_all = -5}), huge).wins[huge.attackers], 1);
}

TEST(RiskFight, ALongSweepCanBeStopped) {
    const Waves waves({.attack_dice = 1, .defence_dice = 4, .attack_sides = 2, .defence_sides = 20});
    const Progress stop([](double /*done*/) { throw warcast::sdk::Interrupted(); });
    EXPECT_THROW(fight(waves, {100'000'000, 3}, stop), warcast::sdk::Interrupted);
}

TEST(RiskTally, RefusesASpreadThatWouldFillTheMemory) {
    Tally tally(1);
    EXPECT_THROW(tally.add(1 + Tally::max_span, 0.5), warcast::sdk::Refusal);
}

TEST(RiskTally, CountsTheMissingChanceAsNoTroops) {
    Tally tally;
    tally.add(4, 0.25);
    tally.add(2, 0.25);
    EXPECT_EQ(tally.mean(), 1.5);
    EXPECT_EQ(tally.quantile(0.4), 0);
    EXPECT_EQ(tally.quantile(0.6), 2);
    EXPECT_EQ(tally.quantile(0.95), 4);
}

}  // namespace
}  // namespace risk::testing
