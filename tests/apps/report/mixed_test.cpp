// Mixed armies, in a drawing and in a report.
#include "apps/report/report_test.hpp"

namespace warcast::testing {

using MixedReport = Report;

TEST_F(MixedReport, ADrawingGivesEachSquadALine) {
    write(
        "map.txt",
        "a 1 Wrives + 0 Radaiteran + 2 Wrives + 4 Reralopes own\n"
        "b 1 Wrives + 2 Reralopes + 3 Wrives + 4 Reralopes + 5 Wrives + 6 Reralopes enemy\na -> b\na b 1\n");
    text({"draw", "map.txt", "-o", "map.dot"});
    EXPECT_THAT(read("map.dot"), AllOf(HasSubstr(R"(a\n3 Wrives\n+ 4 Reralopes\nOurs)"),
                                       HasSubstr(R"(\n+ 4 Reralopes\n+ 2 more squads\nEnemy)")));
    EXPECT_THAT(text({"draw", "map.txt", "-o", "-"}),
                AllOf(HasSubstr(">3 Wrives<"), HasSubstr(">+ 4 Reralopes<")));
}

TEST_F(MixedReport, NamesTheSquadsOfEachVillageStopAndBattle) {
    write("map.txt",
          "a 30 Reralopes + 20 Wrives own\nb 10 Radaiteran + 12 Nortaichian ally\n"
          "c 12 Nortaichian + 6 Wrives enemy\nd 2 Reralopes + 1 Radaiteran enemy\n"
          "a -> d\na b 4\nb c 2\nc d 3\n");
    const Json page = document_of({"predict", "map.txt", "--recruit"});
    EXPECT_THAT(each(page["map"]["villages"], "garrison"), ::testing::Contains("12 Nortaichian + 6 Wrives"));
    EXPECT_THAT(each(page["march"]["visits"], "squads"),
                ElementsAre("30 Reralopes + 20 Wrives", "5 Radaiteran + 6 Nortaichian",
                            "12 Nortaichian + 6 Wrives", "2 Reralopes + 1 Radaiteran"));
    EXPECT_THAT(dump(page["findings"]), HasSubstr("Our survivors: "));

    const Json& squads = page["battles"]["list"][0]["squads"];
    EXPECT_EQ(squads[0].size(), 4);
    EXPECT_EQ(page["battles"]["words"][squads[1][1][0].get<std::size_t>()], "Wrives");
    EXPECT_EQ(squads[1][1][1], 6);
}

TEST_F(MixedReport, StaysUnderItsSizeWithAHundredSquadsInEveryVillage) {
    std::string garrison = "1 Wrives";
    for (int squad = 1; squad < 100; ++squad) {
        garrison += squad % 2 == 0 ? " + 1 Wrives" : " + 1 Nortaichian";
    }
    std::string map = "0 1000000 Radaiteran own\n0 -> 30\n";
    for (int village = 1; village <= 30; ++village) {
        map += fmt::format("{0} {1} enemy\n{2} {0} 1\n", village, garrison, village - 1);
    }
    EXPECT_EQ(document_of_map(map)["battles"]["list"][29]["squads"][1].size(), 100);
}

}  // namespace warcast::testing
