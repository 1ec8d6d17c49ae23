#include <gmock/gmock.h>

#include <warcast/base/parallel.hpp>
#include <warcast/battle/skirmish.hpp>

#include "support/rosters.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast {
namespace {

class Effects : public ::testing::Test {
protected:
    SkirmishResult fought(const Skirmish& skirmish, Dice* dice = nullptr) {
        EventBus bus;
        bus.subscribe(transcript = {});
        Meter meter;
        return fight(skirmish, roster, bus, meter, dice);
    }

    [[nodiscard]] event::Turn turn(std::size_t number) const {
        return transcript.all<event::Turn>().at(number - 1);
    }

    Roster roster = testing::with_effects();
    testing::Transcript transcript;
};

TEST_F(Effects, GiveTheKnownResults) {
    EXPECT_EQ(fought({33, "Asps", 5, "Asps"}).survivors, 29);
    EXPECT_EQ(fought({53, "Briars", 56, "Asps"}).enemy_survivors, 3);
    EXPECT_EQ(fought({55, "Zealots", 56, "Asps", 1}).survivors, 14);
    EXPECT_EQ(fought({22, "Zealots", 33, "Radaiteran"}).survivors, 1);
}

TEST_F(Effects, PoisonActsOnAHeldTurnToo) {
    roster.set("Asps.venom=4");
    fought({1, "Asps", 1, "Briars", 0, 25});
    EXPECT_EQ(turn(1).poison, 4);
    EXPECT_EQ(turn(1).reflect, 3);
    EXPECT_EQ(turn(1).damage_note, "thorns");
    EXPECT_EQ(turn(2).action, Action::hold);
    EXPECT_EQ(turn(2).unit_health, 110 - 10 - 4);
}

TEST_F(Effects, ARestCuresPoisonAndAHarmlessBlowBringsNone) {
    Unit unit(roster.race("Zealots"));
    unit.take_strike({.action = Action::strike, .blow = 0, .poison = 5}, {});
    EXPECT_EQ(unit.poison(), 0);
    unit.take_strike({.action = Action::strike, .blow = 1, .poison = 5}, {});
    unit.take_strike({.action = Action::strike, .blow = 1, .poison = 2}, {});
    EXPECT_EQ(unit.poison(), 5);
    unit.rest();
    EXPECT_EQ(unit.poison(), 0);
}

TEST_F(Effects, TwoEmptyLinesAreADefeatAndTheTargetFaintsFirst) {
    roster.set("Zealots.health=10");
    roster.set("Asps.health=10");
    EXPECT_EQ(fought({1, "Zealots", 1, "Asps"}).outcome, Outcome::defeat);
    EXPECT_THAT(transcript.all<event::Faint>(),
                ::testing::ElementsAre(event::Faint{Side::theirs, 1}, event::Faint{Side::ours, 1}));
    EXPECT_FALSE(turn(1).again);
}

TEST_F(Effects, AreSkippedAtATrillion) {
    EventBus bus;
    Meter meter;
    fight({limits::warriors, "Zealots", limits::warriors, "Briars"}, roster, bus, meter);
    EXPECT_LT(meter.used(), 5000);
}

TEST_F(Effects, ChanceNeedsDiceUnlessItIsCertain) {
    EXPECT_THROW(fought({1, "Ticks", 1, "Asps"}), NeedsDice);
    roster.set("Ticks.aim=sure");
    fought({1, "Asps", 1, "Ticks"});
    EXPECT_EQ(turn(2).healed, 9);
}

TEST_F(Effects, OneSeedGivesOneBattleAndNoRollIsSkipped) {
    SeededDice first(7);
    SeededDice second(7);
    const SkirmishResult result = fought({300, "Brutes", 300, "Brutes"}, &first);
    const std::vector<std::string> events = transcript.json();
    fought({300, "Brutes", 300, "Brutes"}, &second);
    EXPECT_EQ(transcript.json(), events);
    EXPECT_EQ(first.rolls(), 2 * result.turns);
}

TEST_F(Effects, ASettingRefusesWhatItDoesNotHave) {
    EXPECT_REFUSED(roster.set("Ticks.aim=true"), "Ticks.aim must be shaky or sure");
    EXPECT_REFUSED(roster.set("Asps.venom=much"), "must be a whole number");
    EXPECT_REFUSED(roster.set("Asps.venon=1"), "max_range or venom");
}

TEST(Parallel, DoesEachPieceOnceAndRethrowsTheFirstFailure) {
    std::vector<int> done(100);
    for_each_in_parallel(done.size(), "", Workers{.threads = 2},
                         [&](std::size_t index, const Progress&) { ++done[index]; });
    EXPECT_THAT(done, ::testing::Each(1));
    const auto fail_from_40 = [](std::size_t index, const Progress&) {
        if (index >= 40) {
            throw InputError(std::to_string(index));
        }
    };
    EXPECT_REFUSED(for_each_in_parallel(100, "", Workers{.threads = 2}, fail_from_40), "40");
}

}  // namespace
}  // namespace warcast
