#include <warcast/db/storage/connection.hpp>

#include "db/log_test.hpp"

namespace warcast::testing {

/// old.db is a log as the first release wrote it.
class FirstSchema : public Log {
protected:
    FirstSchema() { write("old.db", original); }

    /// Every value of a query, with its type.
    [[nodiscard]] static Words values(const SQLite::Database& database, const std::string& sql) {
        Words found;
        for (SQLite::Statement row(database, sql); row.executeStep();) {
            for (int index = 0; index < row.getColumnCount(); ++index) {
                const SQLite::Column column = row.getColumn(index);
                found.push_back(std::to_string(column.getType()) + column.getName() + column.getString());
            }
        }
        return found;
    }

    [[nodiscard]] SQLite::Database open_old() const { return {path("old.db"), SQLite::OPEN_READWRITE}; }
    void migrate() const { const db::EventLog writer(path("old.db"), db::Access::write); }

    const std::string original = read(WARCAST_SOURCE "/tests/fixtures/logs/schema-1.db");
};

TEST_F(FirstSchema, IsReadAsTheCurrentOneAndLeftAsItIs) {
    {
        const db::Connection reader(path("old.db"), db::Access::read);
        SQLite::Database& database = reader.database();
        EXPECT_EQ(database.execAndGet("SELECT count(*) FROM stored_runs WHERE days IS NULL").getInt(), 9);
        EXPECT_EQ(database.execAndGet("SELECT count(turns) FROM stored_battles").getInt(), 0);
        EXPECT_EQ(db::EventLog(path("old.db"), db::Access::read).run(1).counts.events, 382);
    }
    EXPECT_TRUE(read("old.db") == original);
    EXPECT_FALSE(exists(path("old.db-wal")));
}

TEST_F(FirstSchema, KeepsEveryValueOfEveryViewWhenMigratedAndNeedsNoTrust) {
    const auto all_views = [&](const char* trust) {
        SQLite::Database database = open_old();
        database.exec(std::string("PRAGMA trusted_schema = ") + trust);
        std::vector<Words> views{values(database, R"(
            SELECT run, time, command, subject, outcome, headline, events, turns, fainted, map_hash, seed,
                   warcast_version, input, summary FROM runs)"),
                                 values(database, R"(
            SELECT run, seq, kind, side, unit, unit_health, target, blow, damage, health, note, data, text, times
            FROM events)")};
        for (const char* view : {"battles", "repeats", "plugins", "maps"}) {
            views.push_back(values(database, std::string("SELECT * FROM ") + view));
        }
        return views;
    };
    const std::vector<Words> before = all_views("ON");
    EXPECT_THAT(before, ::testing::Each(::testing::Not(::testing::IsEmpty())));
    migrate();
    EXPECT_TRUE(all_views("OFF") == before);
}

TEST_F(FirstSchema, GainsSurvivorsAndDays) {
    migrate();
    EXPECT_EQ(open_old()
                  .execAndGet("SELECT group_concat(quote(survivors) || '/' || quote(days), ' ') FROM runs "
                              "WHERE run < 8")
                  .getString(),
              "76/25 248/17 0/NULL 28/14 0/21 0/NULL NULL/NULL");
}

TEST_F(FirstSchema, IsMigratedDespiteADamagedRun) {
    open_old().exec(
        "UPDATE stored_runs SET input = '{' WHERE id = 1;"
        "UPDATE stored_events SET data = '{' WHERE run = 1");
    db::EventLog(path("old.db"), db::Access::write).forget(1);
    EXPECT_EQ(open_old().execAndGet("PRAGMA user_version").getInt(), 2);
    EXPECT_EQ(open_old().execAndGet("SELECT min(run) FROM runs").getInt(), 2);
}

}  // namespace warcast::testing
