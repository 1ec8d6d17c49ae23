#include <gmock/gmock.h>

#include "commands/common/words.hpp"
#include "fake_host.hpp"

namespace risk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

Transcript at_the_table(const std::string& battle, std::vector<std::string> typed) {
    return FakeHost{.typed = std::move(typed)}.run("battle --step " + battle);
}

TEST(RiskAtTheTable, RefusesASlashThatDoesNotDivideTwoHands) {
    for (const std::string line : {"6 6 6 / 1 1", "1 / 6 6 6 6", "/ 6 6 6", "1 1 6 6 6 /", "1 / 1 / 6"}) {
        const Transcript run = at_the_table("10 10 --rules=board", {line, "1 1 / 6 6 6", "r"});
        EXPECT_THAT(run.prompts, HasSubstr("type the defender's dice first (at most 2), then a slash"))
            << line;
        EXPECT_EQ(run.answer()["waves"], 1) << line;
        EXPECT_EQ(run.answer()["defenders"], 8) << line;
    }
}

TEST(RiskAtTheTable, EitherSideMayRollFewerDice) {
    const Transcript run = at_the_table("10 10 --rules=classic", {"5/6 1 1", "3,3 / 2", "r"});
    EXPECT_EQ(json(run.data_of("wave")),
              R"([{"attack": [6, 1, 1], "defence": [5], "attackers": 10, "defenders": 9},
                  {"attack": [2], "defence": [3, 3], "attackers": 9, "defenders": 9}])"_json);
}

TEST(RiskAtTheTable, NoFewerDiceHoldsForTypedDiceToo) {
    const Transcript run = at_the_table("10 10 --rules=risiko", {"1 1 1 / 6 6", "1 1 / 6 6", "r"});
    EXPECT_THAT(run.prompts, HasSubstr("Try again: under --no-fewer-dice"));
    EXPECT_EQ(run.answer()["waves"], 1);
}

TEST(RiskAtTheTable, TypedDiceFollowTheListOfSides) {
    const Transcript run =
        at_the_table("9 9 --rules=classic --attack-sides=8,6", {"1 1 / 6 8 6", "1 1 / 8 6", "r"});
    EXPECT_THAT(run.prompts, HasSubstr("(the defender's 2 / the attacker's d8 d6 d6)"));
    EXPECT_THAT(run.prompts, HasSubstr("\"8\" is no roll of the attacker's die 2, which shows 1 to 6"));
    const json faces = run.summary()["tables"][1]["rows"];
    EXPECT_EQ(faces[5], json({6, 1, 0.29, 0, 0.33}));
    EXPECT_EQ(faces[7], json({8, 1, 0.13, 0, 0}));
}

TEST(RiskAtTheTable, OnlyTheWavesThatStandCount) {
    const Transcript undone = at_the_table(
        "6 4 --waves=3", {"u", "6 6 6 / 1 1 1", "6 / 2", "u", "deshacer", "1 1 1 / 6 6 6", "2 / 5"});
    const Transcript plain = at_the_table("6 4 --waves=3", {"1 1 1 / 6 6 6", "2 / 5"});
    EXPECT_THAT(undone.prompts, HasSubstr("there is no wave to take back"));
    EXPECT_THAT(undone.printed, HasSubstr("Wave 2 is taken back; 3 against 4.\n"
                                          "Wave 1 is taken back; 6 against 4.\nWave 1: attack 6 6 6"));
    EXPECT_EQ(undone.answer(), plain.answer());
    EXPECT_EQ(undone.summary(), plain.summary());
}

TEST(RiskAtTheTable, TheWaveThatEndsTheBattleCanBeTakenBack) {
    EXPECT_EQ(at_the_table("1 1", {"6 / 1", "u", "1 / 6", ""}).answer()["winner"], "attacker");
    EXPECT_EQ(at_the_table("5 5 --waves=1", {"6 / 1", "u", "1 / 6"}).answer()["defenders"], 4);
}

TEST(RiskAtTheTable, ShowsTheBoardOnlyWithAReserve) {
    const Transcript run = at_the_table("10 5 --rules=board", {"6 6 / 1 1 1", "r"});
    EXPECT_THAT(run.prompts, HasSubstr("8 attackers (7 fighting) against 5 defenders"));
    EXPECT_THAT(run.printed, HasSubstr("On the board, with the reserve: 8 against 5."));
    const Transcript plain = at_the_table("10 5 --rules=classic", {"r"});
    EXPECT_THAT(plain.prompts + plain.printed, Not(HasSubstr("board")));
}

TEST(RiskAtTheTable, TheOddsCountTheWavesAlreadyFought) {
    const double win = answer_to("odds 5 2 --rules=classic --waves=1")["win"];
    EXPECT_THAT(at_the_table("6 3 --rules=classic --waves=2", {"3 3 / 6 1 1", "r"}).prompts,
                HasSubstr("5 attackers against 2 defenders: " + percent(win).english()));
}

TEST(RiskAtTheTable, ARetreatByChoiceTellsTheWaveThatItForgoes) {
    const std::string rules = " --rules=board --attack-sides=8,6 --waves=";
    const json next = at_the_table("4 3" + rules + "3", {"3 3 / 6 1 1", "r"}).answer()["next_wave"];
    EXPECT_EQ(next["attack"], json({8, 6}));
    EXPECT_EQ(next["defence"], json({6, 6}));
    EXPECT_EQ(next["win"], answer_to("odds 3 2" + rules + "2")["win"]);
    EXPECT_FALSE(at_the_table("4 3" + rules + "1", {"3 3 / 6 1 1"}).answer().contains("next_wave"));
}

TEST(RiskAtTheTable, AConquestTellsTheArmyThatMarchesOn) {
    const auto next_after = [](const std::string& battle) {
        return at_the_table(battle, {"1 / 6"}).answer().value("next_attackers", json());
    };
    EXPECT_EQ(next_after("9 1 --rules=classic"), 8);
    EXPECT_EQ(next_after("9 1 --rules=board"), 8);
    EXPECT_EQ(next_after("9 1 --rules=teg"), 3);
    EXPECT_EQ(next_after("2 1 --rules=board"), json());
}

TEST(RiskAtTheTable, ATerritoryMayHaveItsOwnDice) {
    const json answer = at_the_table("9 3:capital:d8 --rules=board", {"r"}).answer();
    EXPECT_EQ(answer["next_wave"]["defence"], json({8, 8, 8}));
    EXPECT_EQ(answer["next_wave"]["win"], answer_to("odds 9 3:capital:d8 --rules=board")["win"]);
}

TEST(RiskAtTheTable, ARunOfReleaseOneIsReadAsItWasThen) {
    const Transcript run = FakeHost{.typed = {"6 6 6 / 1 1", "u", "1 / 6", "r"}, .recorded = true}.run(
        "battle 10 10 --rules=board --step");
    EXPECT_EQ(json(run.data_of("wave")),
              R"([{"attack": [6, 1, 1], "defence": [6, 6], "attackers": 7, "defenders": 10}])"_json);
    EXPECT_EQ(run.events.size(), 5);
}

}  // namespace
}  // namespace risk::testing
