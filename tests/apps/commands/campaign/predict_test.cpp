#include "apps/cli_test.hpp"

namespace warcast::testing {

class Predict : public Cli {};

TEST_F(Predict, TellsTheStoryStopByStop) {
    EXPECT_EQ(text({"predict", "map.txt"}), R"(100 Wrives set out from 1 for 4
Rules: two-way roads in days, shortest route, no recruits, range ignored

Day 10   Arrive at 2 from 1 (cost 10)
         Rest with allies at 2: 100 warriors
Day 16   Arrive at 3 from 2 (cost 5)
         Battle at 3: our 100 against 40 Nortaichian
         Won in 99 turns, with 91 warriors left
Day 24   Arrive at 4 from 3 (cost 7)
         Battle at 4: our 91 against 60 Nortaichian
         Won in 149 turns, with 76 warriors left

Victory: 76 warriors reach 4 in 25 days
Route: 1 → 2 → 3 → 4
Recorded as run 1. `warcast replay 1` shows it again.
)");
}

TEST_F(Predict, AnswersInJsonWithIdsAsStrings) {
    const Json answer = json({"predict", "-"}, {.input = reconquest});
    EXPECT_EQ(answer["outcome"], "victory");
    EXPECT_EQ(answer["route"], Json({"1", "2", "3", "4"}));
    EXPECT_EQ(answer["run"], 1);
    ASSERT_EQ(answer["stops"].size(), 3);
    EXPECT_EQ(answer["stops"][0]["kind"], "rest");
    EXPECT_EQ(answer["stops"][2]["losses"], 15);
}

TEST_F(Predict, FollowsTheLaterEditions) {
    const Json answer = json({"predict", "map.txt", "--recruit", "--km-per-day=10", "--route", "fastest"});
    EXPECT_EQ(answer["route"], Json({"1", "3", "4"}));
    EXPECT_EQ(answer["survivors"], 68);
    EXPECT_EQ(answer["days"], 5);
}

TEST_F(Predict, SaysWhereTheArmyFellAndHowToAskForAPlan) {
    write("it's.txt", read(example("ambush.txt")));
    EXPECT_THAT(text({"predict", "it's.txt", "--roads", "one-way", "--recruit"}),
                AllOf(HasSubstr("Defeat: the army falls at 2 after 4 days"),
                      HasSubstr(R"(`warcast plan 'it'\''s.txt' --roads one-way --recruit`)")));
}

TEST_F(Predict, SaysWhenOnlyOneWayRoadsBarTheWay) {
    write("back.txt", "1 5 Wrives own\n2 0 Wrives own\n1 -> 2\n2 1 3\n");
    EXPECT_THAT(text({"predict", "back.txt", "--roads", "one-way"}), HasSubstr("Two-way roads would reach"));
    const Json answer = json({"predict", "back.txt", "--roads", "one-way"});
    EXPECT_TRUE(answer["days"].is_null());
    EXPECT_TRUE(answer.contains("hint"));
    EXPECT_THAT(text({"predict", example("island.txt"), "--roads", "one-way"}), Not(HasSubstr("Two-way")));
}

TEST_F(Predict, TakesARouteByHand) {
    EXPECT_EQ(json({"predict", "map.txt", "--via", "1, 3 ,\"4\""})["days"], 29);
    EXPECT_THAT(
        text({"predict", example("castile.txt"), "--via", "Burgos,Aranda,Segovia,El Escorial,Ávila,Toledo"}),
        HasSubstr("route given by hand"));
    EXPECT_THAT(refusal({"predict", "map.txt", "--via", "1,4"}),
                HasSubstr(R"(no road leads from "1" to "4")"));
}

TEST_F(Predict, GivesEveryMapARowAndTheFaultyOnesToo) {
    write("bad.txt", "1 5 Wrivs own\n1 -> 1\n");
    const Finished table = run({"predict", "bad.txt", "map.txt", "absent.txt"});
    EXPECT_EQ(table.code, 2);
    EXPECT_THAT(table.out, AllOf(ContainsRegex("bad.txt +error +line 1: unknown race"),
                                 ContainsRegex("map.txt +victory +76 +25 +1 +1 → 2"), HasSubstr("Rules: ")));
    EXPECT_THAT(table.err, AllOf(HasSubstr("bad.txt:1: "), HasSubstr("absent.txt: cannot be read")));

    const Json rows = Json::parse(run({"predict", "bad.txt", "map.txt", "--json"}).out);
    EXPECT_EQ(rows[0]["outcome"], "error");
    EXPECT_EQ(rows[1]["survivors"], 76);
    EXPECT_EQ(text({"predict", "map.txt", "--csv", "--no-record"}),
              "map,outcome,survivors,days,run,route,error,rules,overrides,warnings\nmap.txt,victory,76,25,,1 "
              "> 2 > 3 > 4,,\"two-way roads in days, shortest route, no recruits, range ignored\",,\n");
}

TEST_F(Predict, RecordsNothingOfAFaultyMap) {
    write("bad.txt", "Homework\n1 5 Wrives own\n1 -> 2\n");
    EXPECT_THAT(refusal({"predict", "bad.txt"}), StartsWith("bad.txt:3: village \"2\" is not declared\n"));
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Predict, WarnsOfATitleUnlessToldToBeQuiet) {
    write("titled.txt", std::string("My homework\n") + reconquest);
    EXPECT_THAT(run({"predict", "titled.txt"}).err, StartsWith("warning: titled.txt:1: skipped as a title"));
    EXPECT_THAT(run({"-q", "predict", "titled.txt"}).err, IsEmpty());
}

TEST_F(Predict, CheckListsFaultsWithoutMarching) {
    write("bad.txt", "1 5 Wrivs own\n2 x Wrives ally\n1 -> 2\n");
    const Finished checked = run({"check", "map.txt", "bad.txt", example("island.txt"), "."});
    EXPECT_EQ(checked.code, 2);
    EXPECT_THAT(checked.out, AllOf(HasSubstr("map.txt: sound, 4 villages and 4 roads\n"),
                                   HasSubstr("bad.txt: 2 faults\n"), HasSubstr("with 1 warning")));
    EXPECT_THAT(checked.err, AllOf(HasSubstr("no route leads"), HasSubstr("it is a folder")));
    EXPECT_EQ(Json::parse(run({"check", "bad.txt", "--json"}).out)["faults"][1]["line"], 2);
    EXPECT_EQ(json({"check", "map.txt", "map.txt"})[1]["ok"], true);
    EXPECT_FALSE(exists(path("log.db")));
}

}  // namespace warcast::testing
