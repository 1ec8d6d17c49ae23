#include "apps/cli_test.hpp"

namespace warcast::testing {

class Battles : public Cli {};

TEST_F(Battles, AreToldInWordsOrInJson) {
    EXPECT_THAT(text({"battle", "3", "reralopes", "2", "Radeiteran", "--rests", "2", "--distance", "60"}),
                AllOf(HasSubstr("lines 60 m apart"), HasSubstr("They rest 2 times"),
                      HasSubstr("Stalemate after 100,000 turns")));
    EXPECT_EQ(
        text({"battle", "99", "Wrives", "65", "Wrives", "--json"}),
        R"({"outcome":"victory","survivors":35,"enemy_survivors":0,"turns":129,"run":2,"overrides":[],"rules":"ours move first, range ignored",)"
        R"("squads":[{"race":"Wrives","count":35}],"enemy_squads":[]})"
        "\n");
}

TEST_F(Battles, MatchupsSetEveryRaceAgainstEveryOtherAndRecordNothing) {
    EXPECT_EQ(json({"matchups", "--count", "10"}).size(), 12);
    EXPECT_THAT(text({"matchups"}), ContainsRegex("Wrives +Nortaichian +Wrives win with 667 left +0.33"));
    EXPECT_THAT(
        text({"matchups", "--distance", "45", "--rests", "1"}),
        AllOf(ContainsRegex("Wrives +Radaiteran +stalemate +none felled"), HasSubstr("after 1 rest")));
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Battles, AnOverrideIsNamedRecordedAndVerified) {
    EXPECT_THAT(text({"predict", "map.txt", "--set", "Wrives.damage=1"}),
                AllOf(HasSubstr("; with Wrives.damage=1"), HasSubstr("Defeat")));
    EXPECT_THAT(text({"replay", "1"}), HasSubstr("; with Wrives.damage=1"));
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
}

class Games : public Cli {};

TEST_F(Games, AreRunRecordedAndVerifiedWithoutTheHostKnowingThem) {
    const Finished live =
        run({"coin", "toss", "3", "--seed", "18446744073709551615"}, with_fixtures("tails\r\n"));
    EXPECT_THAT(live.out, AllOf(StartsWith("It lands "), HasSubstr("Seed: 18446744073709551615\n")));
    EXPECT_EQ(live.err, "Your call? \n");
    const Words told = lines_of(live.out);
    EXPECT_THAT(text({"replay", "last"}), HasSubstr(told[0] + "\n" + told[1] + "\n" + told[2] + "\n"));
    EXPECT_EQ(json({"verify", "last"}, with_fixtures())["ok"], true);
    EXPECT_THAT(text({"stats", "last"}), ContainsRegex("Calls\nCall +Times +Share\nright +[0-3] +0.50"));
}

TEST_F(Games, DrawASeedThatGivesTheSameRunAgain) {
    const Json first = json({"coin", "toss", "200", "--guess", "heads"}, with_fixtures());
    Launch called = with_fixtures();
    called.environment["WARCAST_COIN_CALL"] = "heads";
    EXPECT_EQ(json({"coin", "toss", "200", "--seed", first["seed"]}, called)["right"], first["right"]);
    EXPECT_EQ(text({"export", "1"}), text({"export", "2"}));
    EXPECT_THAT(text({"compare", "1", "2"}),
                AllOf(HasSubstr("Calls: right, Times"), Not(HasSubstr("differs"))));
}

TEST_F(Games, RefusalsAndFailuresLeaveNoRun) {
    EXPECT_THAT(refusal({"coin", "toss"}, with_fixtures()), HasSubstr("nobody called"));
    EXPECT_THAT(refusal({"coin", "toss", "--seed=-1"}, with_fixtures()), HasSubstr(R"(not "-1")"));
    EXPECT_THAT(refusal({"coin", "toss"}, with_fixtures(std::string(70'000, 'x'))), HasSubstr("limit"));
    EXPECT_EQ(run({"coin", "cheat", "die"}, with_fixtures()).code, 1);
    EXPECT_THAT(refusal({"coin", "toss"}), HasSubstr(R"(unknown command "coin")"));
    EXPECT_FALSE(exists(path("log.db")));
}

}  // namespace warcast::testing
