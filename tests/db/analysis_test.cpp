#include <fmt/format.h>

#include <warcast/db/stats.hpp>
#include <warcast/db/verify.hpp>

#include "db/log_test.hpp"
#include "support/random_inputs.hpp"

namespace warcast::testing {
namespace {

std::string figures(const db::Account& account) {
    const db::BestUnit best = account.best.value_or(db::BestUnit{});
    return fmt::format("{} blows, {} misses, {} holds, {} damage, {} lost; #{} felled {} with {}",
                       account.blows, account.misses, account.holds, account.damage, account.losses,
                       best.unit, best.felled, best.damage);
}

}  // namespace

TEST_F(Log, StatsFollowAUnitFromBattleToBattle) {
    const db::RunStats stats = db::analyse(log, record_march(reconquest));
    ASSERT_EQ(stats.battles.size(), 2);
    EXPECT_EQ(figures(stats.battles[0].ours),
              "40 blows, 0 misses, 10 holds, 6780 damage, 9 lost; #1 felled 4 with 678");
    EXPECT_EQ(stats.races.at(0).account.best->unit, 10);
    EXPECT_EQ(stats.races.at(0).account.best->felled, 5);
    EXPECT_EQ(stats.races.at(1).account.losses, 100);
}

TEST_F(Log, StatsCreditRecruitsToTheirOwnRace) {
    const db::RunStats stats = db::analyse(log, record_march(reconquest, {.recruit = true}));
    ASSERT_EQ(stats.races.size(), 3);
    EXPECT_EQ(stats.races[1].race, "Reralopes");
    EXPECT_EQ(stats.races[1].account.losses, 15);
    EXPECT_EQ(stats.races[0].account.misses, 0);
}

TEST_F(Log, StatsAndVerifyDoNotDependOnFolding) {
    EXPECT_TRUE(rc::check([this] {
        const Skirmish skirmish{any_from(1, 50), any_race().name(), any_from(1, 50), any_race().name()};
        EventBus silence;
        Meter meter;
        RC_PRE(fight(skirmish, everyone(), silence, meter).outcome != Outcome::stalemate);
        const db::Run folded = record_battle(skirmish, 0);
        const db::BattleStats expected = db::analyse(log, record_battle(skirmish, 100'000)).battles.at(0);
        const db::RunStats stats = db::analyse(log, folded);
        RC_ASSERT(figures(stats.battles.at(0).ours) == figures(expected.ours));
        RC_ASSERT(figures(stats.races.at(1).account) == figures(expected.theirs));
        RC_ASSERT(db::verify(log, folded, everyone()).ok());
    }));
}

TEST_F(Log, VerifiesATrillionAtOnceAndFindsAFaultDeepInside) {
    const db::Run run = record_battle({limits::warriors, "Wrives", limits::warriors, "Reralopes"}, 0);
    EXPECT_TRUE(db::verify(log, run, bundled()).ok());

    const std::int64_t first_copy = std::stoll(query("SELECT seq FROM repeats"));
    tamper("UPDATE stored_repeats SET their_stride = their_stride + 1");
    EXPECT_EQ(db::verify(log, run, bundled()).difference.value().seq, first_copy);
}

TEST_F(Log, VerifyNamesTheFirstEventThatDiffers) {
    const db::Run run = record_march(reconquest);
    EXPECT_TRUE(db::verify(log, run, bundled()).ok());
    const db::Difference difference =
        db::verify(log, run, bundled(), {"Nortaichian.damage=19"}).difference.value();
    EXPECT_EQ(difference.seq, 7);
    EXPECT_EQ(std::get<event::Turn>(difference.recorded.value()).blow, 18);
    EXPECT_EQ(std::get<event::Turn>(difference.replayed.value()).blow, 19);
    EXPECT_EQ(db::verify(log, run, bundled(), {"Nortaichian.health=1"}).difference.value().seq, 5);
}

TEST_F(Log, VerifyIgnoresANotesWording) {
    const db::Run run = record_march(reconquest);
    tamper("UPDATE stored_events SET note = 'meditando' WHERE kind = 'hold'");
    ASSERT_NE(query("SELECT count(*) FROM events WHERE note = 'meditando'"), "0");
    EXPECT_TRUE(db::verify(log, run, bundled()).ok());
}

TEST_F(Log, VerifyNoticesARunThatEndsSoonerOrLater) {
    db::Run run = record_march(reconquest);
    tamper("INSERT INTO stored_events (run, seq, kind, side, unit) VALUES (1, 383, 'faint', 0, 1)");
    run.counts.events = 383;
    EXPECT_FALSE(db::verify(log, run, bundled()).difference.value().replayed);
    run.counts.events = 381;
    EXPECT_FALSE(db::verify(log, run, bundled()).difference.value().recorded);
}

TEST_F(Log, VerifySaysWhyARunCannotBePlayed) {
    db::Run run = record_march(reconquest);
    EXPECT_EQ(db::verify(log, run, Roster()).failure, "the plugin for Wrives is missing");
    run.input = db::GameInput{"coin", "spin"};
    EXPECT_THAT(db::verify(log, run, everyone()).failure, ::testing::HasSubstr("no plugin has the command"));
}

}  // namespace warcast::testing
