#include <gmock/gmock.h>

#include <warcast/odds/march_odds.hpp>

#include "support/maps.hpp"

namespace warcast {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;

class KnownOdds : public ::testing::Test {
protected:
    void set(std::initializer_list<const char*> assignments) {
        for (const char* assignment : assignments) {
            roster.set(assignment);
        }
    }

    Odds of_march(const std::string& text, const OddsOptions& options = {}) {
        const Map map = read_map({"map.txt", text}, roster).map;
        const Campaign campaign(map, roster, rules);
        return odds_of(campaign, campaign.inhabitants(map.start()), choose_route(map, rules), options);
    }

    Roster roster = testing::with_effects();
    Rules rules;
};

TEST_F(KnownOdds, WithoutChanceAreCertainAtAnySize) {
    const Odds found = odds_of({limits::warriors, "Zealots", 1'000'000, "Asps"}, roster);
    EXPECT_EQ(found.win, 1);
    EXPECT_EQ(found.error, 0);
    EXPECT_EQ(found.distribution.size(), 1);
    EXPECT_FALSE(found.uses_chance);
}

TEST_F(KnownOdds, SumTheSeriesOfMisses) {
    set({"Ticks.health=1"});
    const Odds found = odds_of({1, "Ticks", 1, "Ticks"}, roster);
    EXPECT_NEAR(found.win, 0.7 / (1 - (0.3 * 0.3)), 1e-14);
    EXPECT_NEAR(found.expected_enemy_survivors, 1 - found.win, 1e-14);
    EXPECT_EQ(found.method, OddsMethod::exact);
    EXPECT_TRUE(found.uses_chance);
}

TEST_F(KnownOdds, OfBattles) {
    EXPECT_NEAR(odds_of({1, "Brutes", 3, "Ticks"}, roster).win, 0.202867682058488, 1e-12);
    EXPECT_NEAR(odds_of({25, "Brutes", 26, "Brutes"}, roster).expected_enemy_survivors, 1.33696839386202,
                1e-9);
}

TEST_F(KnownOdds, LeaveOutEndlessButEverRarerStates) {
    const Odds found = odds_of({3, "Ticks", 3, "Radaiteran"}, roster);
    EXPECT_NEAR(found.win, 0.117649, 1e-12);
    EXPECT_LT(found.error, 1e-12);
}

TEST_F(KnownOdds, CountBothLinesFallingAsADefeat) {
    set({"Ticks.health=1", "Briars.health=1"});
    const Odds found = odds_of({1, "Ticks", 1, "Briars"}, roster);
    EXPECT_EQ(found.win, 0);
    EXPECT_NEAR(found.expected_enemy_survivors, 0.3, 1e-14);
}

TEST_F(KnownOdds, FindAStalemateWithoutPlayingItOut) {
    set({"Ticks.damage=0"});
    const Odds found = odds_of({5, "Ticks", 5, "Ticks"}, roster, {.effort = 1e-5});
    EXPECT_EQ(found.method, OddsMethod::exact);
    EXPECT_NEAR(found.stalemate, 1, 1e-12);
}

TEST_F(KnownOdds, MeetTheLimitOnQuietTurns) {
    // The Ticks roll, but neither harm nor heal. The Asps have 50,000 turns, and take 1 on each.
    const auto against = [this](const char* health) {
        set({"Ticks.damage=0", "Asps.damage=1", "Asps.venom=0", health});
        return odds_of({1, "Asps", 1, "Ticks"}, roster);
    };
    set({"Asps.health=9"});
    EXPECT_NEAR(against("Ticks.health=50000").win, 1, 1e-9);
    EXPECT_NEAR(against("Ticks.health=50001").stalemate, 1, 1e-9);
}

TEST_F(KnownOdds, AreSampledPastTheBudgetAndAlwaysAlike) {
    set({"Ticks.health=1"});
    int reports = 0;
    const OddsOptions options{.effort = 0, .progress = [&](std::string_view, double) { ++reports; }};
    const Odds found = odds_of({1, "Ticks", 1, "Ticks"}, roster, options);
    EXPECT_EQ(found.method, OddsMethod::sampled);
    EXPECT_NEAR(found.error, 0.0041, 0.0001);
    EXPECT_NEAR(found.win, 0.7 / 0.91, 2 * found.error);
    EXPECT_GT(reports, 0);
    EXPECT_EQ(odds_of({1, "Ticks", 1, "Ticks"}, roster, options).win, found.win);
}

TEST_F(KnownOdds, TellTheImpossibleFromTheVeryRare) {
    set({"Ticks.health=1", "Asps.health=1"});
    // Every Asp may fall before it strikes only if there is one: the second strikes first, and never misses.
    EXPECT_THAT(odds_of({1, "Ticks", 2, "Asps"}, roster).possible, FieldsAre(false, true, false));
    EXPECT_THAT(odds_of({200, "Ticks", 1, "Asps"}, roster).possible, FieldsAre(true, true, false));
    EXPECT_THAT(odds_of({1, "Ticks", 200, "Ticks"}, roster).possible, FieldsAre(true, true, true));
    EXPECT_THAT(odds_of({2, "Asps", 1, "Ticks"}, roster).possible, FieldsAre(true, false, false));
}

// Each Brute strikes once before it falls, for 7 to 17, so an Asp takes from two Brutes to five.
TEST_F(KnownOdds, TellTheImpossibleFromTheVeryRareInLargeArmiesToo) {
    set({"Brutes.health=40", "Brutes.damage=5", "Asps.health=34", "Asps.damage=40"});
    const auto against = [this](std::int64_t asps) {
        return odds_of({40'000, "Brutes", asps, "Asps"}, roster).possible;
    };
    EXPECT_THAT(against(20'001), FieldsAre(false, true, false));
    EXPECT_THAT(against(20'000), FieldsAre(true, true, false));
    EXPECT_THAT(against(7'999), FieldsAre(true, false, false));

    const Odds march =
        of_march("0 40000 Brutes own\n1 20001 Asps enemy\n2 1 Asps enemy\n0 -> 2\n0 1 1\n1 2 1\n");
    EXPECT_THAT(march.possible, FieldsAre(false, true, false));
    const Odds lucky =
        of_march("0 40000 Brutes own\n1 20000 Asps enemy\n2 1 Asps ally\n0 -> 2\n0 1 1\n1 2 1\n");
    EXPECT_THAT(lucky.possible, FieldsAre(true, true, false));
}

TEST_F(KnownOdds, ProveWhatIsImpossibleForARaceOfManyRolls) {
    EXPECT_THAT(odds_of({1, "Brutes", 10, "Brutes"}, roster).possible, FieldsAre(false, true, false));
}

TEST_F(KnownOdds, OfAMarchSayHowFarItGets) {
    set({"Ticks.health=1", "Asps.health=1"});
    const Odds found = of_march(
        "0 1 Ticks propio\n1 1 Asps enemigo\n2 1 Asps aliado\n3 1 Asps enemigo\n"
        "0 -> 3\n0 1 1\n1 2 1\n2 3 1\n");
    const auto near = [](double chance) { return ::testing::DoubleNear(chance, 1e-14); };
    EXPECT_THAT(found.stops,
                ElementsAre(FieldsAre(1, near(0.7)), FieldsAre(2, near(0.7)), FieldsAre(3, near(0.49))));
    EXPECT_THAT(found.distribution, ElementsAre(FieldsAre(1, near(0.49))));
}

TEST_F(KnownOdds, OfAHugeMarchSkipTheBattlesWithoutChance) {
    const Odds found = of_march(
        "0 1000000000000 Zealots propio\n1 1000000000 Asps enemigo\n2 3 Ticks enemigo\n"
        "0 -> 2\n0 1 1\n1 2 1\n");
    EXPECT_EQ(found.method, OddsMethod::exact);
    EXPECT_NEAR(found.win, 1, 1e-12);
    EXPECT_GT(found.distribution.size(), 1);
}

TEST(EveryRoll, EndsForCodeThatRollsUntilItFails) {
    odds::EveryRoll dice;
    double mean = 0;
    do {
        int successes = 0;
        while (dice.chance(2, 3)) {
            ++successes;
        }
        mean += dice.probability() * successes;
    } while (dice.next());
    EXPECT_NEAR(mean, 2, 1e-12);
}

TEST(EveryRoll, TakesAHandfulOfDiceAsOneRollWithTheSameChances) {
    std::map<std::int64_t, double> gaps;
    odds::EveryRoll dice;
    do {
        const std::int64_t sum = dice.roll(6) + dice.roll(6) + dice.roll(6);
        gaps[sum] += dice.probability();
    } while (dice.next());
    int sequences = 0;
    do {
        const std::int64_t sum = dice.roll_sum(6, 3);
        gaps[sum] -= dice.probability();
        ++sequences;
    } while (dice.next());
    EXPECT_EQ(sequences, 16);
    EXPECT_THAT(gaps, ::testing::Each(::testing::Pair(::testing::_, ::testing::DoubleNear(0, 1e-15))));
}

TEST(TakingLosses, KeepsTheNumbersOfThoseWhoAreLeft) {
    const Roster& roster = testing::with_effects();
    Army army(Unit(roster.race("Asps")), 3);
    army.add_behind(Army(Unit(roster.race("Ticks")), 5));
    Unit wounded(roster.race("Ticks"));
    wounded.suffer(9);
    army.take_losses(5, wounded);
    EXPECT_EQ(army.size(), 3);
    EXPECT_EQ(army.front().first, 6);
    EXPECT_EQ(army.front().unit, wounded);
    EXPECT_EQ(army.behind_front()->first, 7);
    EXPECT_EQ(army.behind_front()->count, 2);
}

}  // namespace
}  // namespace warcast
