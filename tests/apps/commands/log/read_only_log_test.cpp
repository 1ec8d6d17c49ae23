// Reading a log that the reader may not write, though its owner may.
#include <algorithm>
#include <fstream>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

class ReadOnlyLog : public Cli {
protected:
    ReadOnlyLog() { text({"predict", "map.txt", "--db", "locked/log.db"}); }
    ~ReadOnlyLog() override { allow_writing("locked", true); }

    void allow_writing(const char* name, bool allowed) const {
        using std::filesystem::perm_options;
        permissions(path(name), std::filesystem::perms::owner_write,
                    allowed ? perm_options::add : perm_options::remove);
    }

    /// Root heeds permissions only without this capability.
    Launch powerless{.environment = {{"WARCAST_DB", "locked/log.db"}},
                     .in_child = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }};
};

TEST_F(ReadOnlyLog, IsReadInAnySchemaAndLeftAlone) {
    for (const std::string& log :
         {read("locked/log.db"), read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db")}) {
        write("locked/log.db", log);
        for (const char* name : {"locked/log.db", "locked"}) {
            allow_writing(name, false);
            EXPECT_EQ(json({"verify", "--all"}, powerless)["ok"], true);
            EXPECT_EQ(json({"stats", "1"}, powerless)["events"], 382);
            EXPECT_EQ(run({"predict", "map.txt"}, powerless).code, 1);
            EXPECT_FALSE(exists(path("locked/log.db-wal")));
        }
        allow_writing("locked", true);
        allow_writing("locked/log.db", true);
    }
}

TEST_F(ReadOnlyLog, ShowsTheRunsInItsWalThroughALink) {
    SQLite::Database owner(path("locked/log.db"), SQLite::OPEN_READWRITE);
    owner.exec("SELECT * FROM runs");  // while it is open, new runs stay in the WAL
    text({"predict", "map.txt", "--db", "locked/log.db"});
    allow_writing("locked/log.db", false);
    allow_writing("locked", false);
    create_symlink(path("locked/log.db"), path("link.db"));
    EXPECT_EQ(json({"history", "--db", "link.db"}, powerless).size(), 2);
}

TEST_F(ReadOnlyLog, StaysAsItWasForAReaderWhileItsOwnerRewritesIt) {
    const Words battle{"battle", "20000", "Nortaichian",  "1", "Radaiteran", "--distance",
                       "30",     "--db",  "locked/log.db"};
    const Json events = json({"stats", dump(json(battle)["run"]), "--db", "locked/log.db"})["events"];
    allow_writing("locked/log.db", false);

    // The reader stalls on a full pipe, with most of the run still to read.
    const std::string pipe = path("pipe");
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    Launch piped = powerless;
    piped.in_child = [&] {
        powerless.in_child();
        dup2(open(pipe.c_str(), O_WRONLY), STDOUT_FILENO);
    };
    const Process reader = start({"export", "2", "--format", "jsonl"}, piped);
    std::ifstream exported(pipe);
    exported.peek();

    allow_writing("locked/log.db", true);
    text({"forget", "2", "--db", "locked/log.db"});
    text(battle);
    EXPECT_EQ(std::count(std::istreambuf_iterator<char>(exported), {}, '\n'), events.get<std::ptrdiff_t>());
    EXPECT_EQ(reader.wait().err, "");
}

}  // namespace warcast::testing
