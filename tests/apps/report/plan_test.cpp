#include "apps/report/report_test.hpp"

namespace warcast::testing {
namespace {

using ::testing::Contains;

class ReportPlan : public Report {
protected:
    ReportPlan() { write("ambush.txt", read(example("ambush.txt"))); }

    /// The headline, and all that stands under it.
    static Words sentences_of(const Json& report) {
        Words sentences{report.at("headline")};
        for (const Json& column : report.at("findings")) {
            for (const Json& sentence : column) {
                sentences.push_back(sentence.at("text"));
            }
        }
        return sentences;
    }
};

TEST_F(ReportPlan, GivesThePlansAnswer) {
    const Json report = document_of({"plan", "ambush.txt"});
    EXPECT_THAT(sentences_of(report),
                ElementsAre("Victory: 28 warriors reach 6 in 14 days, on the planned route",
                            "Route: 1 → 3 → 4 → 5 → 6",
                            "Defeat: the army falls at 2 after 4 days, on the shortest route",
                            "The plan costs 6 extra days: the shortest route would take 8 days.",
                            "Proved optimal: no route wins sooner, or as soon with more warriors.",
                            "On the shortest route:", "  Least army of Radaiteran that wins: 115",
                            "  Races that win with 60 warriors: none"));
    EXPECT_EQ(report["tone"], "good");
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
        EXPECT_GE(sentences_of(report).size(), 5);
        for (const std::string& sentence : sentences_of(report)) {
            if (!sentence.starts_with("Las cifras")) {
                EXPECT_THAT(terminal, HasSubstr("\n" + sentence + "\n"));
            }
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
        report["findings"][0],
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

TEST_F(ReportPlan, SaysThatReleaseOneKeptNoFindings) {
    write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db"));
    EXPECT_THAT(text({"report", "4", "-o", "-"}),
                AllOf(HasSubstr("<h1>Victory: 28 warriors"), HasSubstr("but not its findings")));
}

}  // namespace
}  // namespace warcast::testing
