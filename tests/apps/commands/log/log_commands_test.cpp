#include <SQLiteCpp/SQLiteCpp.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

/// Run 1 is the classic example, and run 2 a battle of a trillion a side.
class LogCommands : public Cli {
protected:
    LogCommands() : live(text({"predict", "map.txt"})) {
        text({"battle", "1000000000000", "Wrives", "1000000000000", "Wrives"});
    }

    /// A copy of the program, which finds no plugin beside it.
    Launch stranded() {
        create_directory(path("bin"));
        std::filesystem::copy_file(WARCAST_PROGRAM, path("bin/warcast"));
        return {.program = path("bin/warcast")};
    }

    std::string live;
};

TEST_F(LogCommands, ReplayReadsLikeTheLiveRunWithNoMapAndNoPlugin) {
    remove(path("map.txt"));
    const Words replayed = lines_of(text({"replay", "1"}, stranded()));
    Words story = lines_of(live);
    story.pop_back();
    EXPECT_THAT(replayed, ::testing::IsSupersetOf(story));
    EXPECT_THAT(replayed, ::testing::Contains(HasSubstr("our #1 holds (meditating)")));
    EXPECT_GT(lines_of(text({"replay", "1", "--all"})).size(), 382);
}

TEST_F(LogCommands, ReplaySummarisesRepeatsAndReachesAnyEvent) {
    const std::string summary = text({"replay", "2"});
    EXPECT_LT(lines_of(summary).size(), 40);
    EXPECT_THAT(summary, HasSubstr("each time felling 1 of ours and 1 of theirs"));
    EXPECT_LT(lines_of(text({"replay", "2", "--json"}, {.terminal = true})).size(), 40);

    // After the two opening events, every four hold a strike and a faint for each side.
    EXPECT_EQ(text({"replay", "2", "--from", "2000000000002", "--limit", "1", "--json"}),
              R"({"seq":2000000000002,"kind":"faint","side":"ours","unit":500000000000})"
              "\n");
    EXPECT_EQ(text({"replay", "2", "--from", "4", "--limit", "1"}), "     4    their #1 faints\n");
    EXPECT_THAT(run({"replay", "1", "--from", "999"}).err, HasSubstr("ends at event 382"));
}

TEST_F(LogCommands, ReplayAtASpeedDrawsBothLinesOnATerminal) {
    const Launch terminal{.environment = {{"NO_COLOR", "1"}}, .terminal = true};
    EXPECT_THAT(text({"replay", "1", "--speed", "5000"}, terminal),
                AllOf(ContainsRegex("ours +100 ●.* 122 health, #1"), ContainsRegex("theirs +0 ·"),
                      HasSubstr("Victory")));
    EXPECT_THAT(text({"replay", "2", "--speed", "5000"}, terminal), ContainsRegex("ours +1 ●·"));
    EXPECT_EQ(run({"replay", "1", "--speed", "1", "--from", "2"}, terminal).code, 2);
    EXPECT_EQ(text({"replay", "1", "--speed", "1"}), text({"replay", "1"}));
}

TEST_F(LogCommands, HistoryFiltersAndLimits) {
    const auto ids = [&](Words words) {
        words.insert(words.begin(), "history");
        std::string found;
        for (const Json& entry : json(words)) {
            found += dump(entry["run"]);
        }
        return found;
    };
    text({"predict", example("ambush.txt")});
    EXPECT_EQ(ids({}), "321");
    EXPECT_EQ(ids({"--limit", "2"}), "32");
    EXPECT_EQ(ids({"--command", "predict", "--outcome", "victory"}), "1");
    EXPECT_EQ(ids({"--map", "AMBUSH", "--since", "2000-01-01 10:00"}), "3");
    EXPECT_EQ(json({"history"})[2]["map"], "map.txt");
    EXPECT_THAT(text({"history"}), ContainsRegex("\n1 +2[-0-9 :]+ predict +map.txt +victory +382\n"));
    EXPECT_EQ(text({"history", "--since", "9999"}), "No run matches.\n");
    EXPECT_THAT(text({"history", "--db", "none.db"}), HasSubstr("holds no runs yet"));

    write("Ñandú.txt", reconquest);
    text({"predict", "Ñandú.txt"});
    text({"predict", "map.txt"});
    EXPECT_EQ(ids({"--map", "ñANDÚ", "--limit", "1"}), "4");
}

TEST_F(LogCommands, HistoryRefusesAnUnknownOutcomeAndATimeThatDoesNotExist) {
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE).exec("UPDATE stored_runs SET outcome = 'heads'");
    EXPECT_THAT(refusal({"history", "--outcome", "nonsense"}),
                AllOf(HasSubstr("victory"), HasSubstr("heads")));
    EXPECT_EQ(json({"history", "--outcome", "Heads"}).size(), 2);
    for (const char* outcome : {"Stalemate", "attacker"}) {
        EXPECT_EQ(text({"history", "--outcome", outcome}), "No run matches.\n");
    }
    for (const char* time : {"2026-02-31", "2026-02-29", "2026-13", "2026-01-00", "2026-01-01 24:00"}) {
        EXPECT_THAT(refusal({"history", "--since", time}), HasSubstr("does not exist"));
    }
    EXPECT_EQ(json({"history", "--since", "2000-02-29T23:59:59Z"}).size(), 2);
}

TEST_F(LogCommands, StatsCountTheRepeatsAndSumTheLog) {
    const Json stats = json({"stats", "2"});
    EXPECT_EQ(stats["turns"], 1'999'999'999'999);
    EXPECT_EQ(stats["fainted"], 1'999'999'999'999);
    EXPECT_EQ(stats["events"], 4'000'000'000'001);
    EXPECT_EQ(stats["races"][0]["damage"], 226'000'000'000'000);
    EXPECT_THAT(text({"stats", "1"}), ContainsRegex("ours +Wrives +125 +100 +0 +16,837 +24 +#10 felled 5"));
    EXPECT_EQ(json({"stats"})["events"], 4'000'000'000'383);
    EXPECT_THAT(text({"stats"}), ContainsRegex("all +2 +4,000,000,000,383"));
}

TEST_F(LogCommands, ASumTooLargeForAnIntegerIsRounded) {
    text({"battle", "1000000000000", "Wrives", "1000000000000", "Wrives", "--set",
          "Wrives.damage=1000000000000"});
    EXPECT_DOUBLE_EQ(json({"stats", "last"})["races"][0]["damage"].get<double>(), 2e24);
    const SQLite::Database log(path("log.db"));
    SQLite::Statement documented(log,
                                 "SELECT total(damage * times) FROM events WHERE run = 3 AND side = 'ours'");
    ASSERT_TRUE(documented.executeStep());
    EXPECT_DOUBLE_EQ(documented.getColumn(0).getDouble(), 2e24);
}

TEST_F(LogCommands, CompareSetsTwoRunsSideBySide) {
    text({"predict", "map.txt", "--via", "1,3,4", "--set", "Wrives.health=109"});
    EXPECT_THAT(text({"compare", "1", "last"}),
                AllOf(ContainsRegex("Days +25 +29 +\\+4"), ContainsRegex("Turns +248 +198 +-50"),
                      HasSubstr("given route")));
    EXPECT_THAT(text({"compare", "1", "2"}), ContainsRegex("Command +predict +battle +differs"));
    EXPECT_EQ(json({"compare", "2", "1"})["runs"][1]["events"], 382);
}

TEST_F(LogCommands, CompareNamesThePluginsThatDiffer) {
    text({"predict", "map.txt"});
    EXPECT_THAT(text({"compare", "1", "3"}), Not(HasSubstr("plugins")));
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE)
        .exec("UPDATE stored_plugins SET hash = 'rebuilt' WHERE run = 3 AND name = 'Wrives'");
    EXPECT_THAT(text({"compare", "1", "3"}),
                AllOf(HasSubstr("used different plugins"), ContainsRegex("Wrives +1.0.0 .* 1.0.0 .rebuilt")));
    const Json different = json({"compare", "1", "3"})["different_plugins"];
    ASSERT_EQ(different.size(), 1);
    EXPECT_EQ(different[0]["builds"][1]["hash"], "rebuilt");
    EXPECT_THAT(text({"compare", "1", "2"}), ContainsRegex("Nortaichian +1.0.0 .* not used"));
}

TEST_F(LogCommands, AHugeRunSaysItsSize) {
    const Finished huge = run({"battle", "340000", "Nortaichian", "1", "Radaiteran", "--distance", "30"});
    const std::uintmax_t megabytes = file_size(path("log.db")) / 1'000'000;
    EXPECT_THAT(huge.err, AllOf(ContainsRegex("run 3 takes 1,0[0-9,]+ rows"), HasSubstr("--no-record"),
                                HasSubstr("warcast forget 3"),
                                ::testing::AnyOf(HasSubstr(" " + std::to_string(megabytes) + " MB"),
                                                 HasSubstr(" " + std::to_string(megabytes + 1) + " MB"))));
    EXPECT_THAT(huge.err, StartsWith("warning: this run has passed 1,000,000 rows"));
}

TEST_F(LogCommands, ForgetGivesTheSpaceBack) {
    std::string padded(reconquest);
    while (padded.size() < 11'000'000) {
        padded += "# " + std::string(1000, 'x') + "\n";
    }
    write("large.txt", padded);
    EXPECT_EQ(run({"predict", "large.txt"}).err, "");
    EXPECT_GT(file_size(path("log.db")), padded.size());
    text({"forget", "last"});
    EXPECT_LT(file_size(path("log.db")), 1'000'000);
}

TEST_F(LogCommands, ExportStreamsCsvAndJsonLines) {
    const Words csv = lines_of(text({"export", "1", "--format", "csv"}));
    ASSERT_EQ(csv.size(), 383);
    EXPECT_EQ(csv[7], "7,strike,theirs,1,66,1,18,36,122,,,,,,,,,,,no armour");
    EXPECT_EQ(text({"export", "1", "--format", "jsonl"}), text({"replay", "1", "--json"}));
    EXPECT_THAT(text({"export", "2", "--folded"}), HasSubstr(",repeat,"));
}

TEST_F(LogCommands, ExportGivesEveryRunOldestFirst) {
    const Words csv = lines_of(text({"export", "--all", "--folded"}));
    EXPECT_THAT(csv.at(0), StartsWith("run,seq,kind,"));
    EXPECT_EQ(csv.at(7), "1," + lines_of(text({"export", "1"})).at(7));
    EXPECT_THAT(csv.at(383), StartsWith("2,1,muster,"));
    EXPECT_THAT(csv.back(), StartsWith("2,4000000000001,battle_end,"));

    text({"risk", "battle", "3", "2"});
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE)
        .exec(R"(UPDATE stored_events SET data = '{"run": "its own"}' WHERE run = 3)");
    const Words lines = lines_of(text({"export", "--all", "--json", "--limit", "1"}));
    ASSERT_EQ(lines.size(), 3);
    EXPECT_THAT(lines[1], StartsWith(R"({"run":2,"seq":1,"kind":"muster",)"));
    EXPECT_THAT(lines[2], AllOf(StartsWith(R"({"run":3,"seq":1,)"), HasSubstr(R"("data_run":"its own")")));

    EXPECT_EQ(lines_of(text({"export", "--all", "--db", "none.db"})), Words{csv[0]});
    EXPECT_THAT(refusal({"export"}), HasSubstr("either a RUN or --all"));
    EXPECT_THAT(refusal({"export", "1", "--all"}), HasSubstr("either a RUN or --all"));
}

TEST_F(LogCommands, ExportGivesAMapBackByteForByte) {
    const std::string saved = "# Le\xF3n \x1b[2J\r\n" + std::string(reconquest);
    write("old.txt", saved);
    text({"predict", "old.txt"});
    remove(path("old.txt"));
    EXPECT_EQ(text({"export", "last", "--format", "map"}), saved);
    text({"export", "last", "--format", "map", "-o", "back.txt"});
    EXPECT_EQ(read("back.txt"), saved);
    EXPECT_THAT(refusal({"export", "1", "--format", "map", "-o", "log.db"}),
                HasSubstr("belongs to the event log"));
    EXPECT_THAT(text({"export", "last", "--format", "map"}, {.terminal = true}),
                StartsWith("# León \\x1b[2J"));
    EXPECT_THAT(refusal({"export", "2", "--format", "map"}), HasSubstr("run 2 has no map"));
    EXPECT_THAT(refusal({"export", "--all", "--format", "map"}), HasSubstr("does not combine with --all"));
}

TEST_F(LogCommands, VerifyGivesTheFirstDifferenceAndBothEndings) {
    EXPECT_THAT(text({"verify", "1"}), HasSubstr("382 events, all as recorded"));
    const Words weaker{"verify", "1", "--set", "Wrives.damage=1"};
    const Finished changed = run(weaker);
    EXPECT_EQ(changed.code, 1);
    EXPECT_THAT(changed.out,
                AllOf(HasSubstr("Run 1 first differs at event 8"), HasSubstr("blow was 113, and is now 1"),
                      HasSubstr("recorded: victory, 76 survivors, 25 days\n  now:      defeat"),
                      Not(HasSubstr("1.0.0"))));

    const Finished missing = run({"verify", "2"}, stranded());
    EXPECT_EQ(missing.code, 1);
    EXPECT_THAT(missing.out, HasSubstr("the plugin for Wrives is missing"));
}

TEST_F(LogCommands, VerifyEndsAsTheSameCommandWouldNow) {
    const Words battle{"battle", "1000000000000", "Wrives", "1000000000000", "Reralopes"};
    text(battle);
    for (const std::string change : {"Wrives.damage=1", "Wrives.damage=50", "Wrives.health=500"}) {
        for (auto [id, words] : {std::pair("1", Words{"predict", "map.txt"}), std::pair("3", battle)}) {
            const auto ending = [&] {
                Json answer = json(words);
                return Json{{"outcome", answer["outcome"]},
                            {"survivors", answer["survivors"]},
                            {"days", answer["days"]}};
            };
            const Json verified = Json::parse(run({"verify", id, "--set", change, "--json"}).out);
            words.emplace_back("--no-record");
            EXPECT_EQ(verified["was"], ending());
            words.insert(words.end(), {"--set", change});
            EXPECT_EQ(verified["now"], ending()) << change;
        }
    }
    EXPECT_TRUE(json({"verify", "1"}).at("now").is_null());
}

TEST_F(LogCommands, VerifyPlaysAGameToItsEndToo) {
    text({"risk", "battle", "30", "1", "--seed", "1"});
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE)
        .exec(
            "UPDATE stored_runs SET input = replace(input, '\"1\"},', '\"900\"},') WHERE id = 3;"
            "UPDATE stored_runs SET input = replace(input, '\"1\"}]', '\"900\"}]') WHERE id = 3");
    const Json verified = Json::parse(run({"verify", "3", "--json"}).out);
    EXPECT_EQ(dump(verified["was"]), R"({"outcome":"attacker","survivors":null,"days":null})");
    EXPECT_EQ(verified["now"]["outcome"], "defender");
}

TEST_F(LogCommands, VerifyAllGivesALineToEachRunThatEndsOtherwise) {
    EXPECT_EQ(text({"verify", "--all"}), "Verified 2 of 2 runs.\n");
    text({"battle", "1", "Nortaichian", "9", "Wrives"});
    text({"battle", "9", "Nortaichian", "9", "Radaiteran"});
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE)
        .exec("UPDATE stored_plugins SET hash = 'older' WHERE name = 'Nortaichian' OR run = 2");
    const Finished changed = run({"verify", "--all", "--set", "Nortaichian.damage=50"});
    EXPECT_EQ(changed.code, 1);
    EXPECT_THAT(lines_of(changed.out),
                ::testing::ElementsAre(
                    "2 runs end otherwise:", ContainsRegex("Run +Subject +Was +Now"),
                    ContainsRegex("^1 +map.txt +victory, 76 survivors, 25 days +victory, [0-9]+ survivors"),
                    ContainsRegex("^4 +9 Nortaichian against 9 Radaiteran +victory, 1 survivor +victory"), "",
                    "1 run differs on the way, but ends as it did: run 3.", "Verified 1 of 4 runs.",
                    "The plugin for Nortaichian has changed since.", HasSubstr("verify RUN")));
}

TEST_F(LogCommands, ForgetDeletesOneRun) {
    EXPECT_EQ(text({"forget", "1"}),
              "Forgot run 1 (predict map.txt), and its map, which no other run used.\n");
    EXPECT_THAT(refusal({"replay", "1"}), HasSubstr("no run 1"));
    EXPECT_EQ(json({"forget", "last"})["run"], 2);
}

TEST_F(LogCommands, ForgetDeletesSeveralRunsOrNone) {
    text({"predict", "map.txt"});
    EXPECT_THAT(refusal({"forget", "1", "9"}), HasSubstr("no run 9"));
    EXPECT_EQ(json({"history"}).size(), 3);
    EXPECT_EQ(dump(json({"forget", "1", "last", "3"})),
              R"([{"run":1,"map_forgotten":false},{"run":3,"map_forgotten":true}])");
    EXPECT_EQ(text({"verify", "--all"}), "Verified 1 of 1 run.\n");
}

}  // namespace warcast::testing
