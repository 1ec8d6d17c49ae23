#include <cmath>

#include "apps/report/report_test.hpp"
#include "support/generated_maps.hpp"

namespace warcast::testing {
namespace {

class ReportMap : public Report {
protected:
    /// The roads that have this flag, each as "from>to".
    static Words roads(const Json& map, const std::string& flag) {
        const std::vector<Json> names = each(map["villages"], "name");
        Words found;
        for (const Json& road : map["roads"]) {
            if (road[flag] != false && road[flag] != 0) {
                found.push_back(names.at(road["from"]).get<std::string>() + ">" +
                                names.at(road["to"]).get<std::string>());
            }
        }
        return found;
    }

    /// Where the villages lie on a wide screen.
    static Json places(const Json& map) { return map["pictures"][0]["villages"]; }

    static double apart(const Json& a, const Json& b) {
        return std::hypot(a["x"].get<double>() - b["x"].get<double>(),
                          a["y"].get<double>() - b["y"].get<double>());
    }

    /// A road is about 150 long.
    static double closest_pair(const Json& villages) {
        double least = INFINITY;
        for (std::size_t a = 0; a < villages.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                least = std::min(least, apart(villages[a], villages[b]));
            }
        }
        return least;
    }

    /// Villages in a row, all of them allies but one.
    static std::string row_of(int villages, const std::string& prefix, int garrison_at) {
        std::string map = fmt::format("{0}1 5 Radaiteran own\n{0}1 -> {0}{1}\n", prefix, villages);
        for (int village = 2; village <= villages; ++village) {
            map += fmt::format("{0}{1} 900 Wrives {2}\n{0}{1} {0}{3} 1\n", prefix, village,
                               village == garrison_at ? "enemy" : "ally", village - 1);
        }
        return map;
    }
};

TEST_F(ReportMap, ShowsSidesRouteAndStrength) {
    const Json report = document_of_map(reconquest);
    const Json& map = report["map"];
    EXPECT_THAT(each(map["villages"], "side"), ElementsAre("own", "ally", "enemy", "enemy"));
    EXPECT_THAT(roads(map, "marched"), UnorderedElementsAre("1>2", "2>3", "3>4"));
    EXPECT_THAT(each(map["roads"], "cost"), UnorderedElementsAre(10, 5, 7, 20));
    EXPECT_LT(places(map)[0]["x"], places(map)[3]["x"]);
    EXPECT_THAT(each(map["villages"], "step"), ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(map["failure"], nullptr);
    EXPECT_EQ(note_of(map), "");

    const Json& visits = report["march"]["visits"];
    EXPECT_THAT(each(visits, "kind"), ElementsAre("muster", "rest", "victory", "victory"));
    EXPECT_THAT(each(visits, "day"), ElementsAre(0, 10, 16, 24));
    EXPECT_EQ(visits.back()["left"], 76);
}

TEST_F(ReportMap, HasTheEnginesDaysUnderEveryRuleForThem) {
    for (const std::string stops : {"stop-days=all", "stop-days=battles", "stop-days=none"}) {
        for (const std::string rounding : {"round-days=total", "round-days=road"}) {
            const Json answer =
                json({"predict", "map.txt", "--km-per-day", "4", "--rule", stops, "--rule", rounding});
            std::vector<Json> days = each(answer["stops"], "day");
            days.insert(days.begin(), 0);
            EXPECT_EQ(each(document()["march"]["visits"], "departureDay"), days) << stops << ' ' << rounding;
        }
    }
}

TEST_F(ReportMap, OpensOnWhatTheHeadlineIsAbout) {
    const auto focus = [&](const Words& command) {
        const Json map = document_of(command)["map"];
        return map["villages"][map["focus"].get<std::size_t>()]["name"];
    };
    EXPECT_EQ(focus({"predict", "map.txt"}), "4");
    EXPECT_EQ(focus({"predict", example("ambush.txt")}), "2");
    EXPECT_EQ(focus({"plan", example("ambush.txt")}), "6");
    EXPECT_EQ(focus({"plan", example("ambush.txt"), "--budget", "1"}), "2");
}

TEST_F(ReportMap, GivesStartGoalAndRoutesInWords) {
    EXPECT_THAT(document_of({"plan", example("ambush.txt")})["map"]["journey"],
                ElementsAre("Start: 1. Goal: 6.", "Route: 1 → 3 → 4 → 5 → 6", "Route that fails: 1 → 2 → 6"));
    EXPECT_THAT(document_of_map(row_of(130, "", 2))["map"]["journey"][1].get<std::string>(),
                AllOf(HasSubstr("→ 50 → (30 more villages) → 81 →"), ::testing::EndsWith("→ 130")));
}

TEST_F(ReportMap, SaysThatTextWasCutOnlyIfItWas) {
    EXPECT_EQ(document_of_map(row_of(3, "so…", 3))["cutNote"], "");
    EXPECT_EQ(document_of_map(row_of(3, std::string(41, 'x'), 3))["cutNote"],
              "Text that ends in … was cut short.");
}

TEST_F(ReportMap, TellsTheRoadsMarchedFromThoseNeverReached) {
    const Json map = document_of({"predict", example("ambush.txt")})["map"];
    EXPECT_THAT(roads(map, "marched"), ElementsAre("1>2"));
    EXPECT_THAT(roads(map, "ahead"), ElementsAre("2>6"));
    EXPECT_THAT(each(map["villages"], "step"), ElementsAre(0, 1, nullptr, nullptr, nullptr, nullptr));
    EXPECT_EQ(map["villages"][map["failure"]["village"].get<std::size_t>()]["name"], "2");
}

TEST_F(ReportMap, MarksTheRouteThatAPlanReplaces) {
    const Json map = document_of({"plan", example("ambush.txt")})["map"];
    EXPECT_THAT(roads(map, "failed"), UnorderedElementsAre("1>2", "2>6"));
    EXPECT_THAT(roads(map, "marched"), UnorderedElementsAre("1>3", "3>4", "4>5", "5>6"));
    EXPECT_EQ(map["villages"][map["failure"]["village"].get<std::size_t>()]["name"], "2");
}

TEST_F(ReportMap, DrawsDuplicateRoadsAndMarksTheOneTaken) {
    const std::string map = "a 1 Wrives own\nb 1 Wrives own\na -> b\nb a 3\na b 9\na b 5\n";
    const Json two_way = document_of_map(map)["map"];
    EXPECT_THAT(each(two_way["roads"], "cost"), ElementsAre(5, 9, 3));
    EXPECT_THAT(each(two_way["roads"], "marched"), ElementsAre(false, false, true));
    EXPECT_THAT(roads(two_way, "marched"), ElementsAre("a>b"));
    EXPECT_THAT(each(document_of_map(map, {"--roads", "one-way"})["map"]["roads"], "marched"),
                ElementsAre(true, false, false));
}

TEST_F(ReportMap, ListsAVillagesRoadsThoughTheyAreNotDrawn) {
    std::string map = "0 1 Wrives own\n0 -> 1\n";
    for (int village = 1; village <= 150; ++village) {
        map += fmt::format("{0} 1 Wrives ally\n0 {0} {0}\n", village);
    }
    const Json roads = document_of_map(map)["map"]["villages"][0]["roads"];
    EXPECT_EQ(roads["list"].size() + roads["more"].get<std::size_t>(), 150);
    EXPECT_EQ(roads["list"][19], (Json{{"village", "20"}, {"cost", 20}, {"inward", false}}));
}

TEST_F(ReportMap, KeepsIslandsApart) {
    const Json map = document_of({"predict", example("island.txt")})["map"];
    EXPECT_EQ(map["villages"].size(), 5);
    EXPECT_THAT(roads(map, "marched"), IsEmpty());
    EXPECT_GT(closest_pair(places(map)), 50);
}

TEST_F(ReportMap, DrawsALoneVillage) {
    const Json villages = document_of_map("a 1 Wrives own\na -> a\n")["map"]["villages"];
    EXPECT_THAT(each(villages, "garrison"), ElementsAre("1 Wrives"));
}

TEST_F(ReportMap, UnfoldsAGrid) {
    const Json map = document_of_map(grid_map(6, "Wrives", 1, 1))["map"];
    EXPECT_GT(closest_pair(places(map)), 50);
    for (const Json& road : map["roads"]) {
        EXPECT_LT(
            apart(places(map)[road["from"].get<std::size_t>()], places(map)[road["to"].get<std::size_t>()]),
            300);
    }
}

TEST_F(ReportMap, WindsALongRowToAndFro) {
    const Json villages = places(document_of_map(row_of(40, "", 0))["map"]);
    EXPECT_GT(closest_pair(villages), 50);
    EXPECT_LT(apart(villages.front(), villages.back()), 1500);
}

TEST_F(ReportMap, ShowsTheRoutesNeighbourhoodOfALargeMap) {
    write("map.txt", random_map(2000, 6000, 1));
    const Json route = json({"predict", "map.txt"})["route"];
    const Json map = document()["map"];
    EXPECT_EQ(note_of(map), "Showing 40 of 2,000 villages, around the route.");
    EXPECT_EQ(roads(map, "marched").size() + roads(map, "ahead").size(), route.size() - 1);
    EXPECT_GE(map["roads"].size(), 39);
}

TEST_F(ReportMap, LeavesOutTheDearestRoadsOfADenseMap) {
    const Json map = document_of_map(random_map(32, 500, 1))["map"];
    EXPECT_THAT(note_of(map), ContainsRegex("^The [0-9]+ dearest roads are left out"));
    EXPECT_EQ(map["roads"].size(), 180);
}

TEST_F(ReportMap, ShortensALongRouteAroundItsEndsAndItsDefeat) {
    const Json report = document_of_map(row_of(5000, "", 4000));
    EXPECT_THAT(roads(report["map"], "hidden"), UnorderedElementsAre("9>3992", "4008>4992"));
    std::size_t on_the_route = report["map"]["villages"].size();
    for (const Json& hidden : each(report["map"]["roads"], "hidden")) {
        on_the_route += hidden.get<std::size_t>();
    }
    EXPECT_EQ(on_the_route, 5000);
    EXPECT_THAT(note_of(report["march"]), HasSubstr("of 4,000 villages on the march, evenly spaced"));
    EXPECT_EQ(report["march"]["visits"].back()["kind"], "defeat");
}

TEST_F(ReportMap, CutsLongNamesShort) {
    std::string name;
    while (name.size() < 32'000) {
        name += "<é";
    }
    const std::string cut = name.substr(0, 60) + "…";
    const Json report = document_of_map(row_of(12, name, 12));
    EXPECT_THAT(each(report["map"]["villages"], "name"), Each(name.substr(0, 108) + "…"));
    EXPECT_EQ(report["headline"], "Defeat: the army falls at " + cut + " after 22 days");
}

}  // namespace
}  // namespace warcast::testing
