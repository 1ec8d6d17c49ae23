#include <fmt/format.h>

#include <warcast/base/version.hpp>
#include <warcast/db/record.hpp>

#include "db/log_test.hpp"
#include "support/random_inputs.hpp"

namespace warcast::testing {

TEST_F(Log, MarksItsFile) {
    EXPECT_EQ(query("PRAGMA application_id"), std::to_string(0x57435354));
    EXPECT_EQ(query("PRAGMA user_version"), "2");
    EXPECT_EQ(query("PRAGMA journal_mode"), "wal");
}

TEST_F(Log, KeepsARunsInputAndCounts) {
    const db::Run run = record_march(reconquest, {.one_way = true, .distance = 20});
    EXPECT_EQ(std::get<db::CampaignInput>(run.input).rules.distance, 20);
    EXPECT_EQ(run.warcast_version, version());
    EXPECT_EQ(run.plugins.at(0).hash.size(), 32);
    EXPECT_EQ(run.counts.turns, 248);
    EXPECT_EQ(run.counts.fainted, 124);
    EXPECT_EQ(log.map_of(run).bytes, reconquest);
    EXPECT_REFUSED(log.run(2), "there is no run 2 in");
}

TEST_F(Log, StoresAMapOnceAndForgetsItWithItsLastRun) {
    std::string large = reconquest;
    while (large.size() < 2'200'000) {
        large += std::string(60'000, '#') + "\n";
    }
    record_march(large);
    const db::Run second = record_march(large, {.recruit = true});
    EXPECT_EQ(query("SELECT count(*) FROM stored_map_chunks"), "3");
    EXPECT_FALSE(log.forget(1));
    EXPECT_EQ(log.map_of(second).bytes, large);
    EXPECT_TRUE(log.forget(2));
    EXPECT_EQ(query("SELECT (SELECT count(*) FROM stored_map_chunks) + (SELECT count(*) FROM events)"), "0");
    EXPECT_EQ(record_march(reconquest).id, 3) << "an id is never used again";
}

TEST_F(Log, SpoolsALongRunThroughAFile) {
    const db::Run run = record_battle({20'000, "Wrives", 20'000, "Wrives"}, 100'000);
    EXPECT_EQ(query("SELECT count(*) FROM events"), std::to_string(run.counts.events));
    EXPECT_EQ(query("SELECT sum(unit) FROM events WHERE kind = 'faint' AND side = 'theirs'"), "200010000");
}

TEST_F(Log, EveryCommitWritesTheWholeRunEvenAfterACancelledOne) {
    for (const std::int64_t events : {1'000, 300'000}) {  // in memory, and through a file
        db::Recorder recorder;
        for (std::int64_t seq = 1; seq <= events; ++seq) {
            recorder.on_event(seq, event::Faint{Side::ours, seq});
        }
        const auto cancel = [](auto&&...) { throw std::runtime_error("cancelled"); };
        EXPECT_THROWS_SAYING(recorder.commit(log, {}, nullptr, cancel), std::runtime_error, "cancelled");
        for (int commits = 0; commits < 2; ++commits) {
            const db::RunId id = recorder.commit(log, {}, nullptr);
            EXPECT_EQ(query(fmt::format("SELECT count(*) FROM events WHERE run = {} AND unit = seq", id)),
                      std::to_string(events));
        }
    }
    EXPECT_EQ(log.history().size(), 4);
}

TEST_F(Log, TakesInTheWalOfACrashWhenReadThroughALink) {
    record_march(reconquest);
    write("crashed.db", read("log.db"));
    write("crashed.db-wal", read("log.db-wal"));
    create_symlink(path("crashed.db"), path("link.db"));
    EXPECT_EQ(db::EventLog(path("link.db"), db::Access::read).history().size(), 1);
    write("copy.db", read("crashed.db"));
    EXPECT_EQ(db::EventLog(path("copy.db"), db::Access::read).history().size(), 1);
}

TEST_F(Log, IsWholeInItsOneFileThoughAnotherConnectionOutlastsTheWriter) {
    const MapFile file{.name = "map.txt", .bytes = std::string(reconquest)};
    {
        db::EventLog writer(path("log.db"), db::Access::write);
        db::march_and_record(writer, file, everyone());
    }
    write("copy.db", read("log.db"));
    EXPECT_EQ(db::EventLog(path("copy.db"), db::Access::read).history().size(), 1);
}

TEST_F(Log, MakesItsFoldersForItsOwnerAlone) {
    const db::EventLog nested(path("new/deeper/log.db"), db::Access::write);
    for (const char* folder : {"new", "new/deeper"}) {
        EXPECT_EQ(status(path(folder)).permissions(), std::filesystem::perms::owner_all);
    }
}

TEST_F(Log, RefusesARunPastTheRowLimitAndLetsItFinish) {
    db::Recorder recorder(100);
    EventBus bus;
    bus.subscribe(recorder);
    Meter meter;
    EXPECT_EQ(fight({1000, "Wrives", 1000, "Wrives"}, bundled(), bus, meter).turns, 1999);
    EXPECT_THROWS_SAYING(recorder.commit(log, {}, nullptr), std::runtime_error, "limit of 100 rows");
    EXPECT_TRUE(log.history().empty());
}

TEST_F(Log, ViewsCountTheRepeats) {
    const db::Run run = record_battle({limits::warriors, "Reralopes", limits::warriors, "Nortaichian"}, 0);
    EXPECT_EQ(query("SELECT count(*) < 200 FROM events"), "1");
    EXPECT_EQ(query("SELECT sum(times) FROM events"), std::to_string(run.counts.events));
    EXPECT_EQ(query("SELECT sum(times) FROM events WHERE kind = 'faint' AND side = 'ours'"), "1000000000000");
    EXPECT_EQ(query("SELECT turns FROM battles"), std::to_string(run.counts.turns));
    EXPECT_EQ(query("SELECT count(*) FROM repeats JOIN runs USING (run) JOIN plugins USING (run)"), "1");
}

TEST_F(Log, ViewsJoinIntoAStory) {
    record_march(reconquest);
    EXPECT_EQ(query(R"(SELECT group_concat(village || ':' || battles.survivors || ':' || bytes, ' ')
                       FROM battles JOIN runs USING (run) JOIN maps USING (map_hash))"),
              fmt::format("3:91:{0} 4:76:{0}", std::strlen(reconquest)));
    EXPECT_EQ(query("SELECT survivors || ' in ' || days FROM runs"), "76 in 25");
    log.forget(1);
    EXPECT_EQ(query("SELECT count(*) FROM battles"), "0");
}

TEST_F(Log, GivesAnyEventOfAFoldedRunAsAPlainOneWould) {
    EXPECT_TRUE(rc::check([this] {
        const Skirmish skirmish{any_from(1, 60), any_race().name(), any_from(1, 60), any_race().name()};
        EventBus silence;
        Meter meter;
        RC_PRE(fight(skirmish, everyone(), silence, meter).outcome != Outcome::stalemate);
        const db::Run plain = record_battle(skirmish, 100'000);
        const db::Run folded = record_battle(skirmish, 0);
        RC_ASSERT(folded.counts.events == plain.counts.events);

        db::Cursor expected(log, plain);
        db::Cursor cursor(log, folded);
        for (int jump = 0; jump < 5; ++jump) {
            const std::int64_t from = any_from(1, plain.counts.events);
            for (std::int64_t seq = from; seq <= std::min(from + 40, plain.counts.events); ++seq) {
                RC_ASSERT(to_json(seq, cursor.at(seq)) == to_json(seq, expected.at(seq)));
            }
        }
    }));
}

TEST_F(Log, RefusesRowsThatMakeNoSense) {
    const auto replay_all = [&](db::RunId id) {
        db::replay(log, log.run(id), [](std::int64_t, const Event&) {});
    };
    for (const char* damage :
         {"DELETE FROM stored_events WHERE seq = 9", "UPDATE stored_events SET data = '{' WHERE seq = 1",
          "UPDATE stored_events SET kind = 'dance' WHERE seq = 4", "UPDATE stored_runs SET input = '[]'",
          "UPDATE stored_repeats SET length = 0"}) {
        const db::Run run = record_battle({50, "Wrives", 50, "Radaiteran"}, 0);
        tamper(damage);
        EXPECT_THROWS_SAYING(replay_all(run.id), db::LogRefused, "log.db: the log is damaged") << damage;
    }
    const db::Run run = record_march(reconquest);
    tamper("UPDATE stored_map_chunks SET content = 'x'");
    EXPECT_REFUSED(log.map_of(run), "does not match its hash");
}

}  // namespace warcast::testing
