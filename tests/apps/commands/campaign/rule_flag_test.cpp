#include "apps/cli_test.hpp"

namespace warcast::testing {

class RuleFlag : public Cli {};

TEST_F(RuleFlag, ChangesTheDaysAndIsNamed) {
    const Json answer = json({"predict", "map.txt", "--rule", "stop-days=none"});
    EXPECT_EQ(answer["days"], 22);
    EXPECT_THAT(answer["rules"], HasSubstr("stop-days=none"));
    EXPECT_THAT(text({"replay", "last"}), HasSubstr("stop-days=none"));
    EXPECT_EQ(json({"predict", "map.txt", "--rule", "stop-days=battles"})["days"], 24);
    EXPECT_EQ(json({"predict", "map.txt", "--km-per-day", "4", "--rule", "round-days=road"})["days"],
              3 + 2 + 2 + 3);
}

TEST_F(RuleFlag, OfRecruitsOverridesRecruit) {
    EXPECT_EQ(json({"predict", "map.txt", "--rule", "recruits=none", "--recruit"})["survivors"], 76);
    EXPECT_EQ(json({"predict", "map.txt", "--rule", "recruits=all"})["stops"][0]["recruits"], 30);
}

TEST_F(RuleFlag, BreaksATieAsATextbookDoes) {
    write("tie.txt",
          "1 5 Wrives own\n2 0 Wrives own\n3 0 Wrives own\n4 0 Wrives own\n1 -> 4\n1 2 5\n2 4 1\n1 3 1\n3 4 "
          "5\n");
    EXPECT_EQ(json({"predict", "tie.txt"})["route"][1], "2");
    EXPECT_EQ(json({"predict", "tie.txt", "--rule", "ties=first-found"})["route"][1], "3");
}

TEST_F(RuleFlag, HoldsInLoneBattles) {
    const Words battle{"battle", "5", "Wrives", "9", "Wrives", "--rule", "after-faint=ours"};
    EXPECT_EQ(json(battle)["survivors"], 5);
    EXPECT_THAT(text(battle), HasSubstr("after-faint=ours"));
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
    EXPECT_EQ(
        json({"matchups", "--races", "Radaiteran,Reralopes", "--rule", "after-faint=victor"})[0]["survivors"],
        1000);

    text({"battle", "1", "Wrives", "1", "Reralopes", "--rests", "1", "--rule", "misses=land"});
    EXPECT_THAT(text({"replay", "last"}),
                HasSubstr("our #1 holds (meditating), which counts as a blow of 0 on their #1"));
}

TEST_F(RuleFlag, RefusesWhatItDoesNotKnow) {
    EXPECT_THAT(refusal({"predict", "map.txt", "--rule", "stop-day=none"}),
                HasSubstr("did you mean stop-days?"));
    EXPECT_THAT(refusal({"predict", "map.txt", "--rule", "ties=last"}), HasSubstr("ids or first-found"));
    EXPECT_THAT(refusal({"predict", "map.txt", "--rule", "ties"}), HasSubstr("NAME=VALUE"));
}

TEST_F(Cli, PlansSeveralMapsAndKeepsARowForAFaultyOne) {
    const Finished finished =
        run({"plan", "map.txt", "missing.txt", example("ambush.txt"), "--csv", "--no-record"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(lines_of(finished.out),
                ::testing::ElementsAre(StartsWith("map,status,survivors,days,"),
                                       StartsWith("map.txt,optimal,76,25,0,25,,,25,"),
                                       StartsWith("missing.txt,error,"), HasSubstr(",optimal,")));
    EXPECT_EQ(json({"plan", "map.txt", "map.txt"})[1]["days"], 25);
    EXPECT_THAT(text({"plan", "map.txt", "map.txt"}), ContainsRegex("map.txt +optimal +76 +25"));
}

}  // namespace warcast::testing
