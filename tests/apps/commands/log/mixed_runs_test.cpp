// Mixed armies, as the commands that read the log show them.
#include <SQLiteCpp/SQLiteCpp.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

class MixedRuns : public Cli {
protected:
    MixedRuns() {
        write("map.txt",
              "Camp 30 Reralopes + 20 Wrives own\nAbbey 10 Radaiteran + 12 Nortaichian ally\n"
              "Keep 40 Nortaichian + 5 Radaiteran + 2 Nortaichian enemy\n"
              "Camp -> Keep\nCamp Abbey 4\nAbbey Keep 2\n");
    }

    static Words battle(const std::string& count) {
        return {"battle",      count, "Reralopes", "+",          count, "Wrives", "vs",         count,
                "Nortaichian", "+",   count,       "Radaiteran", "+",   "1",      "Nortaichian"};
    }

    /// The losses of each race, as "side race losses".
    Words losses() const {
        Words found;
        const Json stats = json({"stats", "last"});
        for (const Json& race : stats["races"]) {
            found.push_back(race["side"].get<std::string>() + " " + race["race"].get<std::string>() + " " +
                            dump(race["losses"]));
        }
        return found;
    }
};

TEST_F(MixedRuns, StatsChargeEachLossToItsOwnRaceThroughRepeats) {
    const Json answer = json(battle("100000000000"));
    ASSERT_EQ(answer["outcome"], "defeat");
    const std::int64_t radaiteran_left = answer["enemy_squads"][0]["count"];
    EXPECT_THAT(losses(), ::testing::ElementsAre(
                              "ours Reralopes 100000000000", "ours Wrives 100000000000",
                              "theirs Nortaichian 100000000000",
                              "theirs Radaiteran " + std::to_string(100'000'000'000 - radaiteran_left)));
    EXPECT_EQ(json({"stats", "1"})["battles"][0]["enemy_squads"].size(), 3);
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
}

TEST_F(MixedRuns, ReplayNamesEachRaceThatComesToAFrontAndTheSurvivors) {
    text(battle("2"));
    EXPECT_THAT(text({"replay", "1", "--all"}),
                AllOf(ContainsRegex("our #2 faints\n +our Wrives are now at the front\n"),
                      ContainsRegex("their #2 faints\n +their Radaiteran are now at the front\n"),
                      ContainsRegex("(Our|Their) survivors: [0-9]")));
    EXPECT_THAT(text({"replay", "1", "--from", "9"}), Not(HasSubstr("at the front")));
    EXPECT_THAT(text({"replay", "1", "--speed", "5000"}, {.terminal = true}), HasSubstr("#3 Radaiteran"));
}

TEST_F(MixedRuns, AMarchShowsOurLineAtEachBattle) {
    text({"predict", "map.txt", "--recruit"});
    EXPECT_THAT(text({"replay", "1"}),
                HasSubstr("our line: 5 Radaiteran + 6 Nortaichian + 30 Reralopes + 20 Wrives\n"));
    EXPECT_THAT(text({"stats", "1"}), ContainsRegex("\n +2 races +[0-9]"));

    const SQLite::Database log(path("log.db"));
    SQLite::Statement squads(
        log,
        "SELECT sum(value ->> 'count') FROM battles AS b JOIN events AS e ON e.run = b.run AND "
        "e.seq = b.first_seq, json_each(e.data, '$.enemy_squads') WHERE b.village = 'Keep'");
    ASSERT_TRUE(squads.executeStep());
    EXPECT_EQ(squads.getColumn(0).getInt(), 47);
}

TEST_F(MixedRuns, CompareGivesBothArmiesAndTheLossesByRace) {
    text({"predict", "map.txt"});
    text({"predict", "map.txt", "--best-order"});
    EXPECT_EQ(text({"verify", "--all"}), "Verified 2 of 2 runs.\n");
    EXPECT_THAT(text({"compare", "1", "2"}, {.environment = {{"COLUMNS", "200"}}}),
                AllOf(ContainsRegex("Our army +30 Reralopes . 20 Wrives +20 Wrives . 30 Reralopes +differs"),
                      ContainsRegex("Their Radaiteran lost +[0-9] +5")));

    // A race that took the field in one run alone lost nobody in the other.
    text({"predict", "map.txt", "--recruit"});
    EXPECT_THAT(text({"compare", "1", "3"}), ContainsRegex("Our Radaiteran lost +0 +5 +\\+5\n"));
}

TEST_F(MixedRuns, HistoryGivesTheirSubjectInTheReadersLanguage) {
    text(battle("2000"));
    EXPECT_THAT(
        text({"history", "--lang", "es"}, {.environment = {{"COLUMNS", "200"}}}),
        ContainsRegex(
            "2[^,]000 Reralopes . 2[^,]000 Wrives contra 2[^,]000 Nortaichian . 2[^,]000 Radaiteran"));
}

}  // namespace warcast::testing
