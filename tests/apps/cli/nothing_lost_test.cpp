// What a crash, a full disk, other processes, a strange file or a hostile name must not do.
#include <csignal>
#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

namespace fs = std::filesystem;

class NothingLost : public Cli {
protected:
    /// It never repeats, so its 150,000 events overflow SQLite's cache into the file long before the commit.
    const Words long_battle{"battle", "50000", "Nortaichian", "1", "Radaiteran", "--distance", "30"};

    std::string sql(const std::string& query, const std::string& file = "log.db") const {
        return SQLite::Database(path(file), SQLite::OPEN_READWRITE).execAndGet(query).getString();
    }

    void expect_only_whole_runs() {
        EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
        EXPECT_EQ(sql("SELECT sum(times) FROM events"), sql("SELECT sum(events) FROM runs"));
        EXPECT_EQ(json({"verify", "1"})["ok"], true);
    }

    /// Whether the condition came true while the process ran.
    template <class Condition>
    static bool wait_until(const Process& process, Condition condition) {
        while (process.running()) {
            if (condition()) {
                return true;
            }
            std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
        return false;
    }

    /// Whether the signal ended the command, having been sent when the condition came true.
    template <class Condition>
    bool interrupt(const Words& command, int signal, Condition condition) const {
        const Process process = start(command, doomed());
        const bool in_time = wait_until(process, condition);
        process.signal(signal);
        return process.wait().code == 128 + signal && in_time;
    }

    void expect_refused_and_untouched(const std::string& file, const std::string& cause) {
        const std::string before = read(file);
        EXPECT_THAT(refusal({"history", "--db", file}), HasSubstr(file + ": " + cause));
        const Finished recording = run({"predict", "map.txt", "--db", file});
        EXPECT_EQ(recording.code, 1);
        EXPECT_THAT(recording.out, HasSubstr("Victory"));
        EXPECT_THAT(recording.err, AllOf(HasSubstr("was not recorded"), HasSubstr(file + ": " + cause)));
        EXPECT_TRUE(read(file) == before);
        EXPECT_FALSE(exists(path(file + "-wal")));
    }
};

TEST_F(NothingLost, ToASignalInTheMiddleOfWriting) {
    text({"predict", "map.txt"});
    for (const int signal : {SIGKILL, SIGINT}) {
        bool cut_short = false;  // a busy machine may let the run finish first
        for (int attempt = 0; attempt < 10 && !cut_short; ++attempt) {
            const std::string runs_before = sql("SELECT count(*) FROM runs");
            ASSERT_FALSE(exists(path("log.db-wal")));
            const bool ended = interrupt(long_battle, signal, [&] {
                std::error_code absent;
                return file_size(path("log.db-wal"), absent) > 100'000 && !absent;
            });
            cut_short = ended && sql("SELECT count(*) FROM runs") == runs_before;
            expect_only_whole_runs();
        }
        EXPECT_TRUE(cut_short) << "signal " << signal << " never came in the middle of writing";
    }
}

TEST_F(NothingLost, ToAKillWhileTheLogIsBeingMade) {
    for (const char* file : {"log.db", "log.db-journal", "log.db-wal", "log.db-shm"}) {
        bool killed = false;
        for (int attempt = 0; attempt < 100 && !killed; ++attempt) {
            ASSERT_FALSE(exists(path(file)));
            killed = interrupt({"predict", "map.txt"}, SIGKILL, [&] { return exists(path(file)); });
            EXPECT_LE(json({"history"}).size(), 1);
            text({"predict", "map.txt"});
            expect_only_whole_runs();
            remove(path("log.db"));
        }
        EXPECT_TRUE(killed) << "it was never killed as " << file << " appeared";
    }
}

TEST_F(NothingLost, ToCtrlCInAGame) {
    const Process process = start({"coin", "toss", "99999999", "--json"}, with_fixtures("heads\n"));
    EXPECT_TRUE(wait_until(process, [&] { return !process.errors().empty(); }));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().code, 130);
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(NothingLost, ToAFullDisk) {
    text({"predict", "map.txt"});
    const Words short_battle{"battle", "5000", "Nortaichian", "1", "Radaiteran", "--distance", "30"};
    for (const auto& [battle, full] :
         {std::pair(long_battle, "its temporary file"), {short_battle, "log.db"}}) {
        const Finished finished = run(battle, with_quota(200'000));
        EXPECT_EQ(finished.code, 1);
        EXPECT_THAT(finished.out, HasSubstr("Lost in "));
        EXPECT_THAT(finished.err, HasSubstr(std::string("not recorded: ") + full));
        EXPECT_EQ(json({"history"}).size(), 1);
        expect_only_whole_runs();
    }
}

TEST_F(NothingLost, ToAnEmptyOrUnusableTmpdir) {
    for (const char* folder : {"", "missing", "map.txt"}) {
        EXPECT_THAT(text(long_battle, {.environment = {{"TMPDIR", folder}}}), HasSubstr("Recorded as run"));
    }
}

TEST_F(NothingLost, WhenSixteenRecordIntoANewLogWhileOthersRead) {
    std::vector<Process> processes;
    for (int index = 0; index < 16; ++index) {
        processes.push_back(start({"predict", "map.txt"}));
        processes.push_back(start({index % 2 == 0 ? "history" : "stats"}));
    }
    for (const Process& process : processes) {
        const Finished finished = process.wait();
        EXPECT_EQ(finished.code, 0) << finished.err;
    }
    EXPECT_EQ(text({"verify", "--all"}), "Verified 16 of 16 runs.\n");
}

TEST_F(NothingLost, FromAFileThatIsNotOursOrNewerOrDamaged) {
    write("byte.db", "\n");
    SQLite::Database(path("other.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    for (const char* file : {"map.txt", "byte.db", "other.db"}) {
        expect_refused_and_untouched(file, "it is not a warcast log");
    }
    EXPECT_THAT(refusal({"history", "--db", "."}), HasSubstr("not a file"));

    text({"predict", "map.txt"});
    const std::string sound = read("log.db");
    write("cut.db", sound.substr(0, sound.size() / 2));
    write("torn.db", sound.substr(0, sound.size() - 4096) + std::string(4096, 'x'));
    for (const char* file : {"cut.db", "torn.db"}) {
        expect_refused_and_untouched(file, "the log is damaged");
    }
    SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    expect_refused_and_untouched("log.db", "a newer warcast wrote it");
}

TEST_F(NothingLost, FromALogOfAnySchema) {
    text({"predict", "map.txt"});
    for (int schema = std::stoi(sql("PRAGMA user_version")); schema > 0; --schema) {
        const fs::path kept = WARCAST_SOURCE "/tests/fixtures/logs/schema-" + std::to_string(schema) + ".db";
        SCOPED_TRACE(kept);
        ASSERT_TRUE(exists(kept)) << "keep one log of each schema";
        write("log.db", read(kept));
        EXPECT_EQ(sql("PRAGMA user_version"), std::to_string(schema));
        const Json runs = json({"history"});
        ASSERT_GE(runs.size(), 8);
        for (const Json& entry : runs) {
            const std::string id = dump(entry["run"]);
            EXPECT_THAT(text({"replay", id}), HasSubstr(entry["headline"].get<std::string>()));
            EXPECT_EQ(json({"stats", id})["events"], entry["events"]);
            EXPECT_THAT(text({"report", id, "-o", "-"}), HasSubstr("</html>"));
        }
        EXPECT_EQ(json({"verify", "--all"})["ok"], true);
        EXPECT_TRUE(read("log.db") == read(kept)) << "reading changes nothing";
        EXPECT_EQ(json({"predict", "map.txt"})["run"], runs[0]["run"].get<int>() + 1);
        EXPECT_EQ(json({"verify", "--all"})["ok"], true);
        expect_only_whole_runs();
    }
}

TEST_F(NothingLost, AndNothingRunFromAVillagesName) {
    write("=cmd.txt",
          "=1+1 9 Wrives own\n\"\"\"; DROP TABLE\" 1 Wrives ally\n\x1b[2J\u009b 1 Wrives enemy\n"
          "=1+1 -> \x1b[2J\u009b\n=1+1 \"\"\"; DROP TABLE\" 1\n\"\"\"; DROP TABLE\" \x1b[2J\u009b 1\n");
    EXPECT_THAT(text({"predict", "=cmd.txt", "--csv"}),
                HasSubstr(R"('=cmd.txt,defeat,0,4,1,"'=1+1 > ""; DROP TABLE > \x1b[2J\u009b")"));
    EXPECT_EQ(json({"predict", "=cmd.txt"})["route"], Json({"=1+1", "\"; DROP TABLE", "\x1b[2J\u009b"}));
    EXPECT_EQ(sql("SELECT data ->> 'village' FROM events WHERE kind = 'rest'"), "\"; DROP TABLE");
    for (const Words& words : std::vector<Words>{{"predict", "=cmd.txt"},
                                                 {"predict", "=cmd.txt", "map.txt"},
                                                 {"replay", "1"},
                                                 {"replay", "1", "--json"},
                                                 {"stats", "1"},
                                                 {"compare", "1", "2"},
                                                 {"export", "1"}}) {
        EXPECT_THAT(text(words), AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1b")), Not(HasSubstr("\u009b"))));
    }
}

}  // namespace warcast::testing
