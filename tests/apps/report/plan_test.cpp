#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

using ::testing::Contains;

class ReportPlan : public Report {
protected:
    ReportPlan() { write("ambush.txt", read(example("ambush.txt"))); }

    /// The headline, the notes under it, and the sentences on the cards.
    static Words sentences_of(const Json& report) {
        Words sentences{report.at("headline")};
        for (const char* list :
             {"/findings/0", "/plan/usual/remarks", "/plan/winning/remarks", "/plan/closing"}) {
            if (const Json::json_pointer place(list); report.contains(place)) {
                for (const Json& sentence : report.at(place)) {
                    sentences.push_back(sentence.at("text"));
                }
            }
        }
        return sentences;
    }
};

TEST_F(ReportPlan, GivesBothRoutesAndTheOtherWaysToWin) {
    const Json report = document_of({"plan", "ambush.txt"});
    EXPECT_THAT(sentences_of(report),
                ElementsAre("Victory: 28 warriors reach 6 in 14 days, on the planned route",
                            "The plan costs 6 extra days: the shortest route would take 8 days.",
                            "Proved optimal: no route wins sooner, or as soon with more warriors."));
    EXPECT_EQ(report["tone"], "good");
    const Json& usual = report["plan"]["usual"];
    EXPECT_EQ(usual["outcome"], "Defeat at 2");
    EXPECT_THAT(each(usual["villages"], "fails"), ElementsAre(false, true, false));
    EXPECT_THAT(each(usual["figures"], "value"), ElementsAre("4", "0"));
    const Json& winning = report["plan"]["winning"];
    EXPECT_THAT(each(winning["villages"], "name"), ElementsAre("1", "3", "4", "5", "6"));
    EXPECT_THAT(each(winning["figures"], "value"), ElementsAre("14", "28"));
    EXPECT_THAT(each(report["plan"]["otherWays"], "value"), ElementsAre("115", "none"));
}

TEST_F(ReportPlan, GivesOneRouteIfTheUsualOneIsBest) {
    const Json plan = document_of({"plan", "map.txt"})["plan"];
    EXPECT_EQ(plan["usual"], nullptr);
    EXPECT_EQ(plan["winning"]["outcome"], "Victory");
}

TEST_F(ReportPlan, SaysWhatTheTerminalSaysInTheLanguageOfThePage) {
    for (Words plan :
         {Words{"ambush.txt"}, Words{"ambush.txt", "--chance", "0.5"}, Words{"ambush.txt", "--budget", "1"},
          Words{"map.txt", "--recruit", "--km-per-day", "10"}, Words{"map.txt", "--distance", "1000"}}) {
        plan.insert(plan.begin(), "plan");
        json(plan);
        EXPECT_EQ(json({"verify", "last"})["ok"], true);
        const Json report = document("es");
        plan.insert(plan.end(), {"--lang", "es"});
        const std::string terminal = run(plan).out;
        for (const std::string& sentence : sentences_of(report)) {
            if (!sentence.starts_with("Las cifras")) {
                EXPECT_THAT(terminal, HasSubstr("\n" + sentence + "\n"));
            }
        }
        for (const Json& way : report["plan"]["otherWays"]) {
            EXPECT_THAT(terminal, HasSubstr(": " + way["value"].get<std::string>() + "\n"));
        }
    }
}

TEST_F(ReportPlan, ShowsWhereTheUsualRouteMostLikelyFails) {
    write("duel.txt",
          "a 5 Duelist own\nb 1 Duelist enemy\nc 7 Duelist enemy\nd 1 Duelist ally\na -> d\na b 1\nb c 1\nc "
          "d 1\na d 20\n");
    const Json report = document_of({"plan", "duel.txt", "--chance", "0.9", "--plugins", example("races")});
    EXPECT_THAT(sentences_of(report), Contains("If the march fails, it most likely fails at c."));
    const Json& failure = report["map"]["failure"];
    EXPECT_EQ(report["map"]["villages"][failure["village"].get<std::size_t>()]["name"], "c");
    EXPECT_EQ(failure["meaning"], "Where the shortest route most likely fails");
}

TEST_F(ReportPlan, WarnsOfAWinThatIsNotProvedTheBest) {
    int budget = 1;
    while (json({"plan", "ambush.txt", "--budget", std::to_string(budget)})["status"] == "unknown") {
        ++budget;
    }
    const Json report = document();
    EXPECT_EQ(report["tone"], "doubtful");
    EXPECT_THAT(
        report["plan"]["closing"],
        Contains(Json{{"text", "Not proved optimal: the search reached a limit."}, {"tone", "doubtful"}}));
    EXPECT_THAT(sentences_of(report), Contains(StartsWith("No route wins in under")));
}

TEST_F(ReportPlan, LeadsWithTheAnswerWhenNothingWins) {
    const Json unknown = document_of({"plan", "ambush.txt", "--budget", "1"});
    EXPECT_EQ(unknown["headline"], "No winning route found: the search reached a limit.");
    EXPECT_EQ(unknown["outcome"], "defeat");
    EXPECT_THAT(sentences_of(unknown),
                Contains("The figures and charts are those of the march on the shortest route."));
    EXPECT_EQ(document_of({"plan", "map.txt", "--distance", "1000"})["headline"],
              "Proved impossible: this army wins on no route.");

    write("back.txt", "1 9 Wrives own\n2 5 Wrives ally\n1 -> 2\n2 1 3\n");
    EXPECT_THAT(sentences_of(document_of({"plan", "back.txt", "--roads", "one-way"})),
                ElementsAre("Unreachable: no route leads to 2", HasSubstr("Two-way roads would reach")));
    EXPECT_THAT(text({"history"}),
                AllOf(HasSubstr("unknown"), HasSubstr("impossible"), HasSubstr("unreachable")));
    EXPECT_THAT(text({"verify", "--all"}), HasSubstr("Verified 3 of 3 runs."));
}

TEST_F(ReportPlan, KeepsTheFindingsOfAMarchThatPassesALimit) {
    write("vast.txt",
          "1 1000000000000 Wrives own\n2 1000000000000 Wrives ally\n3 1000000000000 Wrives ally\n"
          "1 -> 3\n1 2 1\n2 3 1\n");
    EXPECT_THAT(
        sentences_of(document_of({"plan", "vast.txt", "--recruit"})),
        AllOf(Contains(StartsWith("No winning route found")), Contains(StartsWith("No march was recorded"))));
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
    EXPECT_THAT(text({"replay", "last"}), HasSubstr("Route: 1 → 2 → 3"));
}

TEST_F(ReportPlan, GivesTheRoutesOfAPlanThatReleaseTwoRecorded) {
    write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/schema-2.db"));
    EXPECT_THAT(text({"report", "9", "-o", "-"}),
                AllOf(HasSubstr(R"("outcome":"Defeat at 2")"), HasSubstr(R"("outcome":"Victory")")));
}

TEST_F(ReportPlan, SaysThatReleaseOneKeptNoFindings) {
    write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db"));
    EXPECT_THAT(text({"report", "4", "-o", "-"}),
                AllOf(HasSubstr("<h1>Victory: 28 warriors"), HasSubstr("but not its findings")));
}

}  // namespace
}  // namespace warcast::testing
