#include <gmock/gmock.h>

#include <warcast/map/reader.hpp>

#include "core/classroom/diagnose/programs.hpp"

namespace warcast::classroom {
namespace {

using testing::diagnosed;
using ::testing::ElementsAre;
using testing::Habits;
using ::testing::IsEmpty;
using testing::run_student;
using testing::Student;

/// The engine as a program, with these races.
testing::InProcess engine_with(const Roster& roster) {
    return [readings = std::make_shared<Readings>(roster, Rules{})](const std::string& map) {
        const MapAnswer answer =
            readings->answer(read_map({"", map}).map, readings->in_force()).value_or(MapAnswer{});
        return ProgramRun{.output = answer.outcome == Outcome::victory
                                        ? fmt::format("{} in {} days", answer.survivors, *answer.days)
                                        : "lost"};
    };
}

TEST(Diagnose, AgreesWithASoundProgramThatBreaksTiesItsOwnWay) {
    const Diagnosis found = diagnosed(Habits{.ties_to_larger_ids = true});
    EXPECT_EQ(found.verdict, ProgramVerdict::agrees);
    EXPECT_TRUE(found.other_ties);
    EXPECT_LE(found.runs, most_program_runs);
    EXPECT_EQ(found.sample.survivors->value, 137);
}

TEST(Diagnose, FindsTheReadingOfASoundProgram) {
    const Diagnosis found =
        diagnosed(Habits{.one_way = true, .rest_days = 0, .aim = "HHMM", .one_recruit_in = 1});
    EXPECT_EQ(found.verdict, ProgramVerdict::reading);
    EXPECT_EQ(fmt::format("{}", fmt::join(found.flags, " ")),
              "--roads one-way --rule stop-days=battles --rule recruits=all --rule recruits-stand=back "
              "--rule fall-back=never --set Reralopes.pattern=HHMM");
}

struct Planted {
    const char* name;
    Habits sound;
    void (*plant)(Habits&);
    BugArea area;
    std::optional<std::string> race;

    friend void PrintTo(const Planted& planted, std::ostream* out) { *out << planted.name; }
};

class PlantedBug : public ::testing::TestWithParam<Planted> {};

TEST_P(PlantedBug, IsPlacedAndShownOnASmallMap) {
    const auto& [name, sound, plant, area, race] = GetParam();
    Habits habits = sound;
    plant(habits);
    const Diagnosis found = diagnosed(habits);
    ASSERT_EQ(found.bugs.size(), 1U);
    const ProgramBug& bug = found.bugs[0];
    EXPECT_EQ(std::tuple(found.verdict, bug.area, bug.race), std::tuple(ProgramVerdict::bug, area, race));
    EXPECT_LE(found.runs, most_program_runs);
    EXPECT_LE(read_map({"", bug.map}).map.size(), 5U);
    EXPECT_LE(Student(sound, bug.map).army(), 20);
    EXPECT_NE(run_student(habits, {}, bug.map).output, run_student(sound, {}, bug.map).output);
    EXPECT_EQ(Student(sound, bug.map).march().value_or(testing::Arrival{}).survivors, bug.expected.survivors);
}

INSTANTIATE_TEST_SUITE_P(
    Diagnose, PlantedBug,
    ::testing::Values(
        Planted{"days", {.aim = "HHMM"}, [](Habits& it) { it.battle_days = 2; }, BugArea::days, {}},
        Planted{
            "race", {.one_way = true}, [](Habits& it) { it.rage_turns = 1; }, BugArea::battle, "Nortaichian"},
        Planted{"rest",
                {.misses_land = true},
                [](Habits& it) { it.blows_end_focus = false; },
                BugArea::rest,
                "Reralopes"},
        Planted{"recruits",
                {.one_recruit_in = 2},
                [](Habits& it) { it.recruits_round_up = true; },
                BugArea::recruits,
                {}}),
    [](const auto& planted) { return planted.param.name; });

TEST(Diagnose, ListsTwoBugsWithTheMoreBasicFirstAndGuessesAWrongFact) {
    const Diagnosis found = diagnosed(Habits{.health = {{"Radaiteran", 63}}, .stops_at_first_sight = true});
    ASSERT_EQ(found.bugs.size(), 2U);
    EXPECT_EQ(found.bugs[0].area, BugArea::route);
    EXPECT_EQ(found.bugs[1].race, "Radaiteran");
    EXPECT_THAT(found.bugs[1].as_if.value_or(""), ::testing::StartsWith("Radaiteran.health=6"));
}

TEST(Diagnose, FindsTheReadingOfAProgramThatTakesOnlyOneOwnVillage) {
    const Diagnosis found = diagnosed([](const std::string& map) {
        const bool refused = map.find("propio") != map.rfind("propio");
        return refused ? ProgramRun{.output = "Solo un pueblo es propio"}
                       : run_student({.one_way = true}, {}, map);
    });
    EXPECT_EQ(found.verdict, ProgramVerdict::reading);
    EXPECT_THAT(found.flags, ElementsAre("--roads", "one-way"));
    EXPECT_TRUE(found.dialect.one_own_village);
}

TEST(Diagnose, SpendsFewTimeOutsOnAProgramThatHangsOnEveryDefeat) {
    int hangs = 0;
    const Diagnosis found = diagnosed([&](const std::string& map) {
        const bool lost = !Student({}, map).march();
        hangs += int{lost};
        return lost ? ProgramRun{RunEnding::timed_out} : run_student({}, {}, map);
    });
    EXPECT_LE(hangs, 6);
    EXPECT_TRUE(found.spared_defeats);
    EXPECT_THAT(found.flags, IsEmpty());
    ASSERT_EQ(found.bugs.size(), 1U);
    EXPECT_EQ(std::tuple(found.bugs[0].area, found.bugs[0].race), std::tuple(BugArea::crash, std::nullopt));
}

TEST(Diagnose, ShowsACrashWhereNoRouteExistsOnAnyNumberOfThreads) {
    const auto program = [](const std::string& map) {
        const ProgramRun crash{.code = 1,
                               .errors = "java.lang.NullPointerException\n\tat Map.route(Map.java:40)"};
        return Student({}, map).finds_route() ? run_student({}, {}, map) : crash;
    };
    const Diagnosis found = diagnosed(program, {}, testing::usual_readings(), 3);
    ASSERT_EQ(found.bugs.size(), 1U);
    EXPECT_EQ(std::tuple(found.bugs[0].area, found.bugs[0].race), std::tuple(BugArea::crash, std::nullopt));
    EXPECT_EQ(found.bugs[0].expected.outcome, Outcome::unreachable);
    EXPECT_THAT(found.bugs[0].got.last_errors, ::testing::HasSubstr("Map.java:40"));
    EXPECT_TRUE(std::ranges::equal(found.answers, diagnosed(program).answers, {}, &AnsweredMap::map,
                                   &AnsweredMap::map));
}

TEST(Diagnose, NoticesAProgramThatAnswersDifferentlyEachTime) {
    SeededDice dice(7);
    const Diagnosis found = diagnosed([&](const std::string& map) {
        std::string aim(101, 'H');
        std::ranges::generate(aim, [&] { return dice.chance(1, 2) ? 'H' : 'M'; });
        return run_student({.aim = aim}, {}, map);
    });
    ASSERT_EQ(found.bugs.size(), 1U);
    EXPECT_EQ(found.bugs[0].race, "Reralopes");
    EXPECT_TRUE(found.bugs[0].got_again);
}

TEST(Diagnose, PlacesABugInAScriptedRaceAndLeavesOutOneThatRolls) {
    const auto roster_with = [](int third_blow) {
        Roster roster = testing::bundled();
        roster.set("Reralopes.pattern=random");
        roster.load_script("troll.lua", fmt::format(R"(return {{
          name = "Troll", weapon = "club", health = 90, damage = 20, range = {{0, 20}}, counters = {{"swings"}},
          take_turn = function(self)
            self.swings = (self.swings + 1) % 3
            return strike(self.swings == 0 and {} * self.damage or self.damage)
          end}})",
                                                    third_blow));
        return roster;
    };
    const Diagnosis found = diagnosed(engine_with(roster_with(1)), {}, Readings(roster_with(3), {}));
    EXPECT_THAT(found.left_to_chance, ElementsAre("Reralopes"));
    ASSERT_EQ(found.bugs.size(), 1U);
    EXPECT_EQ(std::tuple(found.bugs[0].area, found.bugs[0].race), std::tuple(BugArea::battle, "Troll"));
}

}  // namespace
}  // namespace warcast::classroom
