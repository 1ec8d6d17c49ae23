#include <csignal>
#include <thread>

#include "apps/cli_test.hpp"
#include "support/generated_maps.hpp"

namespace warcast::testing {

class PlanCommand : public Cli {
protected:
    PlanCommand() { write("ambush.txt", read(example("ambush.txt"))); }
};

TEST_F(PlanCommand, SetsTheFailedMarchBesideThePlan) {
    EXPECT_EQ(text({"plan", "ambush.txt"}), R"(60 Radaiteran set out from 1 for 6
Rules: two-way roads in days, shortest route, no recruits, range ignored

Day  Shortest route        Army  │  Day  Planned route           Army
  4  2: lose to 90 Wrives     0  │    5  3: rest                   60
                                 │    8  4: beat 15 Reralopes      53
                                 │   11  5: pass                   53
                                 │   14  6: beat 25 Nortaichian    28

Defeat: the army falls at 2 after 4 days, on the shortest route
Victory: 28 warriors reach 6 in 14 days, on the planned route
Route: 1 → 3 → 4 → 5 → 6
The plan costs 6 extra days: the shortest route would take 8 days.
Proved optimal: no route wins sooner, or as soon with more warriors.

On the shortest route:
  Least army of Radaiteran that wins: 115
  Races that win with 60 warriors: none
Recorded as run 1. `warcast replay 1` shows it again.
)");
}

TEST_F(PlanCommand, AnswersInJsonAndRecordsAMarchThatVerifies) {
    const Json answer = json({"plan", "ambush.txt"});
    EXPECT_EQ(answer["status"], "optimal");
    EXPECT_EQ(answer["route"], Json({"1", "3", "4", "5", "6"}));
    EXPECT_EQ(answer["lower_bound"], 14);
    EXPECT_EQ(answer["extra_days"], 6);
    EXPECT_EQ(answer["least_army"], 115);
    EXPECT_EQ(answer["prediction"]["outcome"], "defeat");
    EXPECT_EQ(answer["run"], 1);
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
    EXPECT_THAT(read("log.db"), HasSubstr(R"("failed_route":["1","2","6"])"));
}

TEST_F(PlanCommand, ShowsOneMarchWhenTheShortestRouteIsTheBest) {
    EXPECT_THAT(text({"plan", "map.txt"}),
                AllOf(HasSubstr("76 warriors reach 4 in 25 days, on the shortest route"), Not(HasSubstr("│")),
                      HasSubstr("Races that win with 100 warriors: Nortaichian and Wrives")));
}

TEST_F(PlanCommand, SaysWhenThePlanSavesDays) {
    EXPECT_THAT(text({"plan", "map.txt", "--recruit", "--km-per-day", "10"}),
                AllOf(HasSubstr("rest, 15 join"), HasSubstr("(one fewer loses)"),
                      HasSubstr("The plan saves 1 day: the shortest route takes 6 days.")));
}

TEST_F(PlanCommand, RecordsTheUsualMarchWhenNoRouteWins) {
    EXPECT_THAT(text({"plan", "map.txt", "--distance", "1000", "--no-record"}),
                AllOf(HasSubstr("3: held by 40 Nortaichian"), HasSubstr("Proved impossible"),
                      HasSubstr("that wins: none, up to 100,000")));
    const Json answer = json({"plan", "map.txt", "--distance", "1000"});
    EXPECT_EQ(answer["route"], Json::array());
    for (const char* field : {"days", "survivors", "lower_bound", "least_army"}) {
        EXPECT_TRUE(answer.at(field).is_null()) << field;
    }
    EXPECT_EQ(answer["stops"], Json::array());
    EXPECT_EQ(answer["run"], 1);
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
    EXPECT_THAT(text({"replay", "1"}), HasSubstr("Stalemate: the army is held at 3"));
    EXPECT_THAT(text({"stats", "1"}), HasSubstr("Proved impossible"));
    EXPECT_THAT(text({"history", "--outcome", "impossible", "--lang", "es"}), HasSubstr("imposible"));
}

TEST_F(PlanCommand, SaysWhenOnlyOneWayRoadsBarTheWay) {
    write("back.txt", "1 9 Wrives own\n2 5 Wrives ally\n1 -> 2\n2 1 3\n");
    EXPECT_THAT(text({"plan", "back.txt", "--roads", "one-way"}),
                AllOf(HasSubstr("Unreachable"), HasSubstr("Two-way roads would reach")));
    EXPECT_TRUE(json({"plan", "back.txt", "--roads", "one-way"}).contains("hint"));
}

TEST_F(PlanCommand, GivesABoundWhenTheBudgetEnds) {
    EXPECT_THAT(text({"plan", "ambush.txt", "--budget", "1"}),
                HasSubstr("No winning route found: the search reached a limit.\n"
                          "No route wins in under 8 days. A larger --budget"));
    EXPECT_THAT(refusal({"plan", "ambush.txt", "--budget", "many"}), HasSubstr("many"));
}

TEST_F(PlanCommand, LeavesUndecidedWhatPassesALimit) {
    write("vast.txt",
          "1 1000000000000 Wrives own\n2 1000000000000 Wrives ally\n3 1000000000000 Wrives ally\n"
          "1 -> 3\n1 2 1\n2 3 1\n");
    EXPECT_THAT(text({"plan", "vast.txt", "--recruit"}),
                AllOf(HasSubstr("that wins: undecided"), HasSubstr("warriors: undecided for Nortaichian")));
}

TEST_F(PlanCommand, AnswersCtrlCWithWhatItKnows) {
    write("hard.txt", grid_map(100, "Wrives", 130, 2));
    const Process planning = start({"plan", "hard.txt", "--json", "-v"});
    while (planning.running() && planning.errors().find("planning") == std::string::npos) {
        std::this_thread::yield();
    }
    planning.signal(SIGINT);
    const Finished finished = planning.wait();
    EXPECT_EQ(finished.code, 130);
    const Json answer = Json::parse(finished.out);
    EXPECT_EQ(answer["interrupted"], true);
    EXPECT_THAT(answer["status"].get<std::string>(), ::testing::AnyOf("found", "unknown"));
}

}  // namespace warcast::testing
