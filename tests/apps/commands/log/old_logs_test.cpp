#include "apps/cli_test.hpp"

namespace warcast::testing {

/// Logs that releases 1 and 2 wrote.
class OldLogs : public Cli {
protected:
    void open(const std::string& fixture) {
        write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/" + fixture));
    }

    std::string in_spanish(Words words) const {
        words.insert(words.end(), {"--lang", "es"});
        return run(words, {.environment = {{"COLUMNS", "200"}}}).out;
    }
};

// Runs 1 and 2 have loose accents in their names, the second on a route given by hand. Run 3 has invisible
// characters.
TEST_F(OldLogs, VerifyWhenOnlyTheFormOfNamesHasChanged) {
    open("release-1-maps.db");
    for (const std::string id : {"1", "2", "3"}) {
        EXPECT_EQ(text({"verify", id}), "Run " + id + " verifies: 14 events, all as recorded.\n");
    }
    EXPECT_EQ(run({"verify", "1", "--set", "Wrives.damage=50"}).code, 1);
}

// Release 1 skipped a row of #N/D in run 4, and a title that could be a road in run 5.
TEST_F(OldLogs, ReplayAndSayWhyTheyCannotBePlayedWhenTheirMapIsNowRefused) {
    open("release-1-maps.db");
    for (const auto& [id, place] : {std::pair("4", "cells.txt:8: "), std::pair("5", "title.txt:1: ")}) {
        EXPECT_THAT(text({"replay", id}), HasSubstr("Victory: 9 warriors reach Lugo in 17 days"));
        const Finished verified = run({"verify", id});
        EXPECT_EQ(verified.code, 1);
        EXPECT_THAT(verified.out, AllOf(HasSubstr("but is refused now\n"), HasSubstr(place)));
    }
    EXPECT_THAT(run({"verify", "--all"}).out, HasSubstr("Verified 3 of 5 runs."));
    EXPECT_THAT(in_spanish({"verify", "4"}), HasSubstr("no se puede repetir: su mapa se aceptó entonces"));
}

TEST_F(OldLogs, GiveBothEndingsTheirMapsAndEveryRunsEvents) {
    for (const char* fixture : {"schema-1.db", "schema-2.db"}) {
        open(fixture);
        const Json verified = Json::parse(run({"verify", "1", "--set", "Wrives.damage=20", "--json"}).out);
        EXPECT_EQ(dump(verified["was"]), R"({"outcome":"victory","survivors":76,"days":25})");
        EXPECT_EQ(dump(verified["now"]), R"({"outcome":"defeat","survivors":0,"days":25})");

        text({"export", "1", "--format", "map", "-o", "back.txt"});
        EXPECT_EQ(json({"predict", "back.txt", "--no-record"})["survivors"], 76);

        const Words lines = lines_of(text({"export", "--all", "--folded", "--json"}));
        EXPECT_EQ(Json::parse(lines.front())["run"], 1);
        EXPECT_EQ(Json::parse(lines.back())["run"], json({"history"})[0]["run"]);
    }
}

TEST_F(OldLogs, ShowInTheReadersLanguage) {
    open("schema-1.db");
    EXPECT_THAT(in_spanish({"history"}),
                AllOf(HasSubstr("Reralopes contra 1"), HasSubstr("victoria"), Not(HasSubstr("defeat"))));
    EXPECT_THAT(in_spanish({"replay", "1"}),
                AllOf(StartsWith("Ejecución 1"), HasSubstr("Victoria"), Not(HasSubstr("roads"))));
    EXPECT_THAT(in_spanish({"stats", "1"}), AllOf(HasSubstr("Victoria"), HasSubstr("Por batalla")));
    EXPECT_THAT(in_spanish({"stats"}), AllOf(HasSubstr("Ejecuciones"), HasSubstr("inalcanzable")));
    EXPECT_THAT(in_spanish({"compare", "1", "5"}), ContainsRegex("Resultado +victoria +derrota +difiere"));
    EXPECT_THAT(in_spanish({"forget", "6"}), AllOf(StartsWith("Se borró"), HasSubstr("Reralopes contra")));
}

TEST_F(OldLogs, GiveTheSameDataInEveryLanguage) {
    open("schema-1.db");
    for (const Words& words : std::vector<Words>{{"history", "--json"},
                                                 {"stats", "--json"},
                                                 {"compare", "6", "7", "--json"},
                                                 {"verify", "--all", "--json"},
                                                 {"replay", "7", "--json"},
                                                 {"export", "1"}}) {
        EXPECT_EQ(in_spanish(words), text(words)) << words.front();
    }
}

}  // namespace warcast::testing
