#include "apps/cli_test.hpp"

namespace warcast::testing {

using MatchupGrid = Cli;

TEST_F(MatchupGrid, SaysWhoBeatsWhomAndNamesTheOutliers) {
    EXPECT_THAT(text({"matchups", "--grid"}),
                AllOf(ContainsRegex("\n +Nortaichian +Radaiteran +Reralopes +Wrives\n"),
                      ContainsRegex("\nNortaichian +- +win +win +lose\n"),
                      HasSubstr("\nWrives beat all the others when they move first.\n"
                                "Reralopes beat none of the others, whoever moves first.\nRules")));
    EXPECT_THAT(text({"matchups", "--grid", "--set", "Wrives.health=5000"}),
                HasSubstr("Wrives beat all the others, whoever moves first."));
    EXPECT_THAT(text({"matchups", "--grid"}, {.environment = {{"COLUMNS", "40"}}}),
                ContainsRegex("\n +1 +2 +3 +4\n1 Nortaichian +- +win +win +lose\n"));
}

TEST_F(MatchupGrid, AgreesWithTheListOfPairs) {
    const Json answer = json({"matchups", "--grid", "--distance", "45"});
    const Words races = answer["races"];
    const auto place = [&](const Json& race) {
        return static_cast<std::size_t>(std::ranges::find(races, race.get<std::string>()) - races.begin());
    };
    const Json pairs = json({"matchups", "--distance", "45"});
    ASSERT_EQ(pairs.size(), 12);
    for (const Json& pair : pairs) {
        EXPECT_EQ(answer["grid"].at(place(pair["race"])).at(place(pair["enemy_race"]))["outcome"],
                  pair["outcome"]);
    }
    EXPECT_TRUE(answer["grid"][2][2].is_null());
    EXPECT_EQ(text({"matchups", "--grid", "--csv", "--races", "Wrives,Reralopes"}),
              "race,Wrives,Reralopes\nWrives,,1\nReralopes,0,\n");
}

TEST_F(MatchupGrid, GivesChancesAndClaimsNothingOfAnUndecidedPair) {
    write("gamblers.lua",
          "return {name = 'Gamblers', health = 1, damage = 900, range = {0, 9},\n"
          "take_turn = function(self) return roll(4) == 1 and strike(self.damage) or miss() end}");
    Words words{"matchups", "--grid",          "--plugins", "gamblers.lua",
                "--races",  "Gamblers,Wrives", "--count",   "1"};
    EXPECT_THAT(text(words), AllOf(ContainsRegex("Gamblers +- +lose 75%"), ContainsRegex("Wrives +win +-")));
    words.back() = "1000000000000";
    EXPECT_THAT(text(words), AllOf(ContainsRegex("Gamblers +- +undecided"), Not(HasSubstr("Gamblers beat"))));
}

}  // namespace warcast::testing
