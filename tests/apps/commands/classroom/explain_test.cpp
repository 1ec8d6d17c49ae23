#include <set>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class Explain : public Cli {
protected:
    static Words followed_by(Words words, const Words& more) {
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    void expect_predict_agrees(const std::string& map, const Words& in_force, const Json& reading) const {
        const Json predicted = json(followed_by(followed_by({"predict", map, "--no-record"}, in_force),
                                                reading["flags"].get<Words>()));
        for (const char* field : {"outcome", "survivors", "days"}) {
            EXPECT_EQ(predicted[field], reading[field]) << reading;
        }
    }

    void write_race_with_a_choice() const {
        write("moody.lua",
              "return {name = 'Moody', health = 100, damage = 10, range = {0, 9},\n"
              "  settings = {mood = {'calm', 'wild', 'fickle'}, bonus = 90},\n"
              "  take_turn = function(self)\n"
              "    if self.mood == 'fickle' and chance(1, 2) then return miss() end\n"
              "    return strike(self.damage + (self.mood == 'wild' and self.bonus or 0))\n"
              "  end}\n");
        write("moody.txt", "2\n1 40 Moody propio\n2 9 Radaiteran enemigo\n1 -> 2\n1 2 4\n");
    }
};

TEST_F(Explain, AccountsForRealProgramsAnswers) {
    for (const auto& [survivors, days] : {std::pair(80, 22), {75, 22}, {77, 6}, {68, 5}, {100, 5}}) {
        const Json readings =
            json({"explain", "map.txt", "--outcome", "Victoria", "--survivors", std::to_string(survivors),
                  "--days", std::to_string(days), "--depth", "4"})["readings"];
        ASSERT_THAT(readings, Not(IsEmpty())) << survivors;
        EXPECT_EQ(readings[0]["survivors"], survivors);
        EXPECT_EQ(readings[0]["days"], days);
        expect_predict_agrees("map.txt", {}, readings[0]);
    }
}

TEST_F(Explain, TellsTheSentenceTheFirstBlowAndTheFlags) {
    EXPECT_THAT(
        text({"explain", "map.txt", "--survivors", "100", "--days", "24", "--depth", "2"}),
        AllOf(StartsWith("On this map your program behaves like 2 readings of the rules, each with 2"),
              HasSubstr("Who moves after a unit faints?"),
              HasSubstr("This reading: Arrive at 3 from 2 on day 15"),
              ContainsRegex("in turn [0-9]+ of the battle at 3"),
              HasSubstr("warcast predict map.txt --rule stop-days=battles --rule after-faint=ours\n")));
}

TEST_F(Explain, GivesFlagsThatUndoThoseInForce) {
    const Words in_force{"--recruit", "--km-per-day",          "3", "--roads", "one-way",
                         "--set",     "Reralopes.pattern=HHMM"};
    const Json readings = json(followed_by({"explain", "map.txt"}, in_force))["readings"];
    EXPECT_THAT(readings[0]["flags"], IsEmpty());
    EXPECT_THAT(readings.dump(),
                AllOf(HasSubstr("recruits=none"), HasSubstr("pattern=HM"), HasSubstr(R"(day","1")")));
    for (const Json& reading : readings) {
        expect_predict_agrees("map.txt", in_force, reading);
    }
}

TEST_F(Explain, SaysWhatAMapCannotShow) {
    const Json right = json({"explain", "map.txt", "--survivors", "76", "--days", "25"});
    ASSERT_EQ(right["readings"].size(), 1);
    EXPECT_THAT(right["readings"][0]["flags"], IsEmpty());
    EXPECT_THAT(right["unseen"].dump(), AllOf(HasSubstr("first_blow=raised"), Not(HasSubstr("stop-days"))));
    EXPECT_EQ(json({"explain", "map.txt"})["unseen"], right["unseen"]);
}

TEST_F(Explain, ListsWhatEachDepartureGivesWhenToldNoAnswer) {
    EXPECT_THAT(text({"explain", "map.txt"}),
                HasSubstr("--rule stop-days=none: victory, 76 survivors, 22 days"));
}

TEST_F(Explain, SaysThatAnAnswerFitsNone) {
    EXPECT_THAT(
        text({"explain", "map.txt", "--days", "1", "--depth", "2"}),
        AllOf(HasSubstr("No reading that was tried gives your answer"), HasSubstr("up to 2 departures")));
}

TEST_F(Explain, TellsWhatAPartShowsWhenNoReadingGivesTheWhole) {
    const auto parts = [this](const char* survivors, const char* days) {
        return json(
            {"explain", "map.txt", "--survivors", survivors, "--days", days, "--depth", "2"})["parts"];
    };
    EXPECT_EQ(parts("9999", "22"),
              Json::parse(R"([{"flags": ["--rule", "stop-days=none"], "outcome": "victory",
                                                   "survivors": null, "days": 22}])"));
    EXPECT_EQ(parts("76", "999"),
              Json::parse(R"([{"flags": [], "outcome": "victory", "survivors": 76, "days": null}])"));
    EXPECT_THAT(parts("9999", "999"), IsEmpty());
    EXPECT_THAT(text({"explain", "map.txt", "--survivors", "9999", "--days", "22", "--depth", "2"}),
                HasSubstr("(victory, 22 days) behaves like --rule stop-days=none"));
}

TEST_F(Explain, KeepsTriesAndUnseenFlagsForVerbose) {
    const Words right{"explain", "map.txt", "--survivors", "76"};
    EXPECT_THAT(text(right), AllOf(HasSubstr("-v lists them"), Not(HasSubstr("first_blow"))));
    EXPECT_THAT(run(followed_by(right, {"-v"})).out, HasSubstr("first_blow=raised"));
    const Words other{"explain", "map.txt", "--days", "22", "--depth", "1"};
    EXPECT_THAT(text(other), Not(HasSubstr("each was tried")));
    EXPECT_THAT(run(followed_by(other, {"-v"})).out, HasSubstr("each was tried"));
}

TEST_F(Explain, RoundsUpAFractionOfADayAndSaysSo) {
    for (const char* days : {"21.2", "21,2"}) {
        const Finished finished = run({"explain", "map.txt", "--days", days, "--depth", "1", "--json"});
        EXPECT_EQ(Json::parse(finished.out)["readings"][0]["days"], 22);
        EXPECT_THAT(finished.err, HasSubstr("counts as 22"));
    }
    EXPECT_EQ(json({"explain", "map.txt", "--days", "22.0", "--depth", "1"})["readings"][0]["days"], 22);
}

TEST_F(Explain, TakesTheExercisesOwnWordsForTheOutcome) {
    write("back.txt", "2\n1 40 Wrives propio\n2 9 Radaiteran enemigo\n1 -> 2\n2 1 4\n");
    EXPECT_THAT(json({"explain", "back.txt", "--outcome", "es factible"})["readings"][0]["flags"], IsEmpty());
    EXPECT_THAT(
        json({"explain", "back.txt", "--outcome", "no es factible"})["readings"].dump(),
        AllOf(HasSubstr("unreachable"), HasSubstr("defeat"), Not(HasSubstr(R"("outcome":"victory")"))));
}

TEST_F(Explain, SavesAMapThatTellsTheReadingsApart) {
    const Json answers = json({"explain", "map.txt", "--survivors", "77", "--days", "6", "--depth", "2", "-o",
                               "test.txt"})["test_map"]["answers"];
    std::set<std::string> different;
    for (const Json& answer : answers) {
        expect_predict_agrees("test.txt", {}, answer);
        different.insert(answer["survivors"].dump() + " " + answer["days"].dump());
    }
    EXPECT_GE(different.size(), 3);
}

TEST_F(Explain, RefusesBadInput) {
    EXPECT_THAT(refusal({"explain", "map.txt", "--days", "22", "-o", "./map.txt"}),
                HasSubstr("is the map to explain"));
    EXPECT_EQ(json({"predict", "map.txt"})["survivors"], 76);
    EXPECT_THAT(refusal({"explain", "map.txt", "--outcome", "crash"}), HasSubstr("--outcome must be"));
    EXPECT_THAT(refusal({"explain", "map.txt", "--depth", "13"}), HasSubstr("12"));
    EXPECT_THAT(refusal({"explain", "map.txt", "--recruit", "--set", "Reralopes.pattern=random"}),
                HasSubstr("uses chance"));
}

TEST_F(Explain, TriesTheChoicesOfAScriptButNoneThatRolls) {
    write_race_with_a_choice();
    const Json found = json({"explain", "moody.txt", "--plugins", "moody.lua"});
    EXPECT_THAT(found["readings"].dump(), HasSubstr("Moody.mood=wild"));
    EXPECT_THAT(found.dump(), Not(HasSubstr("fickle")));
    EXPECT_EQ(found["unanswered"], 0);

    const Json wild = json({"predict", "moody.txt", "--plugins", "moody.lua", "--set", "Moody.mood=wild"});
    EXPECT_THAT(
        text({"explain", "moody.txt", "--plugins", "moody.lua", "--survivors", wild["survivors"].dump()}),
        HasSubstr("warcast predict moody.txt --plugins moody.lua --set Moody.mood=wild\n"));
}

TEST_F(Explain, RulesListsEveryChoiceAndNumberAndMarksThoseInForce) {
    write_race_with_a_choice();
    const Words words{"rules", "--plugins",    "moody.lua", "--rule", "ties=first-found",
                      "--set", "Moody.bonus=7"};
    EXPECT_THAT(text(words), AllOf(HasSubstr("  * first-found"), HasSubstr("    ids"),
                                   HasSubstr("    fickle\n"), HasSubstr("--set Moody.bonus=7\n")));
    const Json listed = json(words);
    EXPECT_THAT(listed.dump(),
                HasSubstr(R"("name":"Moody.bonus","flag":"--set","race":"Moody","help":"","value":7)"));
}

}  // namespace
}  // namespace warcast::testing
