#include <filesystem>
#include <future>
#include <vector>

#include <gmock/gmock.h>

#include "plugins/lua/scripts.hpp"

namespace warcast::testing {
namespace {

Deed turn_of(const Race& race, warcast_unit unit = fresh_elf, const Scene& scene = {}) {
    return race.take_turn(unit, scene);
}

std::string note_of(const std::string& expression, const std::string& before = "") {
    const Roster roster = roster_with(ScriptParts{"return hold(" + expression + ")", before}.source());
    return turn_of(roster.race("Elf")).note;
}

TEST(LuaRace, HasItsFactsAndItsSettingsInOrder) {
    const Roster roster =
        roster_with("\xEF\xBB\xBF" +
                    ScriptParts{.before = "-- \xF1"
                                          "and\xFA\r",
                                .keys = "weapon = 'ca\xF1\xF3n', aliases = {'Elves'}, version = '2.1',\r\n"
                                        "help = {luck = 'Luck.', mood = {'Mood.', wild = 'Wild.'}},"}
                        .source());
    const Race& race = roster.race("elves");
    EXPECT_STREQ(race.facts().weapon, "cañón");
    EXPECT_EQ(race.facts().max_range, 9);
    EXPECT_EQ(race.library().version(), "2.1");
    ASSERT_EQ(race.settings().size(), 2U);
    EXPECT_EQ(race.settings()[0].value, 3);
    EXPECT_EQ(race.settings()[0].help, "Luck.");
    EXPECT_EQ(race.settings()[1].help, "Mood.");
    EXPECT_EQ(race.settings()[1].choices.at(1).help, "Wild.");
}

TEST(LuaRace, GivesEveryEffect) {
    const Roster roster = roster_with(ScriptParts{
        .turn = "return strike(30 / 2, more)",
        .before = "local more = {note = 'bite', poison = 1, recoil = 2, again = true}",
        .keys = "receive_blow = function(self, blow) return blow - 1, {reflect = 4, note = 'ow'} end,"
                "rest = function(self) self.max_health = 60; self.rage = -1 end,"}
                                          .source());
    const Race& race = roster.race("Elf");
    const Deed deed = turn_of(race);
    EXPECT_EQ(
        std::tuple(deed.action, deed.blow, deed.poison, deed.recoil, deed.again, std::string(deed.note)),
        std::tuple(Action::strike, 15, 1, 2, true, "bite"));
    warcast_unit unit = fresh_elf;
    const Wound wound = race.receive_blow(unit, 7, {});
    EXPECT_EQ(std::tuple(wound.damage, wound.reflect, std::string(wound.note)), std::tuple(6, 4, "ow"));
    race.rest(unit);
    EXPECT_EQ(std::tuple(unit.health, unit.max_health, unit.own[0]), std::tuple(44, 60, -1));
}

TEST(LuaRace, ReadsConstantsAndCallsHelpers) {
    EXPECT_EQ(
        note_of("join(t) .. #t .. t.more.x",
                "local t = {'a', 'b', more = {x = 'c'}}; local function join(l) return table.concat(l) end"),
        "ab2c");
    EXPECT_EQ(note_of("(self.mood:upper():gsub('A(%a+)', '%1'))"), "CLM");
    EXPECT_EQ(note_of("select(2, xpcall(error, function(e) return e .. '!' end, 'x'))"), "x!");
    EXPECT_EQ(note_of("tostring({}) .. ('%s%%p'):format(strike)"), "tablefunction%p");
}

TEST(LuaRace, GetsKeysInOrderAndAStableSort) {
    const std::string keys =
        "local t = {z = 1, a = 1, [10] = 1, [2] = 1, [true] = 1}; local function keys(...) "
        "local s = '' for k in ... do s = s .. tostring(k) .. ' ' end return s end";
    EXPECT_EQ(note_of("keys(pairs(t))", keys), "2 10 a z true ");
    EXPECT_EQ(note_of("keys(next, t)", keys), "2 10 a z true ");
    EXPECT_EQ(note_of("keys(pairs(self))", keys), "damage health luck max_health mood rage ");
    EXPECT_EQ(note_of("table.concat(t)",
                      "local t = {'bb', 'z', 'aa', 'y', 'x'}; "
                      "table.sort(t, function(a, b) return #a < #b end)"),
              "zyxbbaa");
}

TEST(LuaRace, WorksAfterAFailedCall) {
    const Roster roster =
        roster_with(ScriptParts{"if self.rage == 1 then n = 99; while true do end end "
                                "return strike(n)",
                                "local n = 5"}
                        .source());
    EXPECT_THROW(turn_of(roster.race("Elf"), {50, 50, {1}}), PluginError);
    EXPECT_EQ(turn_of(roster.race("Elf")).blow, 5);
}

TEST(LuaRace, KeepsEachNoteUpToALimit) {
    const Roster roster = roster_with(ScriptParts{"return hold('n' .. self.rage)"}.source());
    const Race& race = roster.race("Elf");
    const char* first = turn_of(race).note;
    for (std::int64_t rage = 1; rage < 10'000; ++rage) {
        turn_of(race, {50, 50, {rage}});
    }
    EXPECT_THROW(turn_of(race, {50, 50, {-1}}), PluginError);
    EXPECT_STREQ(first, "n0");
}

TEST(LuaRace, RollsAHandfulAsItsDiceOneByOne) {
    const Roster roster = roster_with(ScriptParts{"return strike(roll(6, self.rage) + roll(1, 9))"}.source());
    SeededDice dice(1);
    SeededDice same_dice(1);
    for (const std::int64_t count : {0, 1, 2, 2, 2, 8, 8, 1'000}) {
        std::int64_t blow = 9;
        for (std::int64_t die = 0; die < count; ++die) {
            blow += same_dice.roll(6);
        }
        EXPECT_EQ(turn_of(roster.race("Elf"), {50, 50, {count}}, {&dice}).blow, blow);
    }
    EXPECT_EQ(dice.rolls(), 7);
}

/// Counts the calls whose blow differs from the script's formula, worked out here from the same rolls.
int wrong_blows(const Roster& roster, std::uint64_t seed, int calls) {
    const Race& elf = roster.race("Elf");
    const std::vector races{elf, elf.with(Fact::damage, 11), elf.with_setting("luck", "5")};
    SeededDice inputs(seed + 100);
    SeededDice dice(seed);
    SeededDice same_dice(seed);
    int wrong = 0;
    for (int call = 0; call < calls; ++call) {
        const Race& race = races[inputs.draw(3) - 1];
        const Race& other = roster.race(inputs.chance(1, 2) ? "Elf" : "Wrives");
        const warcast_unit foe{inputs.roll(3), inputs.roll(2)};
        const warcast_unit unit{50, 50, {inputs.roll(call % 2 == 0 ? 2 : 1'000'000)}};
        std::int64_t blow = race.facts().damage + unit.own[0];
        if (same_dice.chance(race.settings()[0].value, 7)) {
            blow += (100 * same_dice.roll(foe.health + 1)) + foe.max_health + std::ssize(other.name());
        }
        wrong += turn_of(race, unit, {&dice, &other, &foe}).blow == blow ? 0 : 1;
    }
    return wrong;
}

TEST(LuaRace, RemembersNoWrongAnswerOnAnyThread) {
    Roster roster =
        roster_with(ScriptParts{"local blow = self.damage + self.rage "
                                "if chance(self.luck, 7) then "
                                "blow = blow + 100 * roll(foe.health + 1) + foe.max_health + #foe.race "
                                "end return strike(blow)"}
                        .source());
    roster.load(std::filesystem::path(WARCAST_BUNDLED_PLUGINS) / "wrives.so");
    constexpr int enough_to_fill_the_memo = 50'000;
    auto other_thread = std::async(std::launch::async, wrong_blows, roster, 1, enough_to_fill_the_memo);
    EXPECT_EQ(wrong_blows(roster, 2, enough_to_fill_the_memo), 0);
    EXPECT_EQ(other_thread.get(), 0);
}

}  // namespace
}  // namespace warcast::testing
