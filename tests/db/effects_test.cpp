#include <warcast/db/record.hpp>
#include <warcast/db/stats.hpp>
#include <warcast/db/verify.hpp>

#include "db/log_test.hpp"
#include "support/random_inputs.hpp"

namespace warcast::testing {

class LogOfEffects : public Log {
protected:
    db::Run fought(const Skirmish& skirmish, std::optional<std::uint64_t> seed = std::nullopt) {
        return log.run(db::fight_and_record(log, skirmish, with_effects(), &(transcript = {}), seed).run);
    }

    [[nodiscard]] bool verifies(const db::Run& run) const {
        return db::verify(log, run, with_effects()).ok();
    }

    Transcript transcript;
};

TEST_F(LogOfEffects, GivesBackEveryEventAndCountsEveryLoss) {
    EXPECT_TRUE(rc::check([this] {
        const auto race = [] { return (*rc::gen::elementOf(with_effects().races()))->name(); };
        const Skirmish skirmish{any_from(1, 30), race(), any_from(1, 30), race(), any_from(0, 1)};
        const db::Run run = fought(skirmish, any_from(0, 1000));
        Transcript stored;
        db::replay(log, run, [&](std::int64_t seq, const Event& event) { stored.on_event(seq, event); });
        RC_ASSERT(stored.json() == transcript.json());
        RC_ASSERT(verifies(run));

        const db::BattleStats stats = db::analyse(log, run).battles.at(0);
        const event::BattleEnd end = stored.all<event::BattleEnd>().at(0);
        RC_ASSERT(stats.ours.losses == skirmish.count - end.survivors);
        RC_ASSERT(stats.theirs.losses == skirmish.enemy_count - end.enemy_survivors);
    }));
}

TEST_F(LogOfEffects, CountsAFoldedBattleInWhichUnitsFellThemselves) {
    const db::RecordedBattle battle =
        db::fight_and_record(log, {limits::warriors, "Zealots", limits::warriors, "Briars"}, with_effects());
    const db::Run run = log.run(battle.run);
    const db::BattleStats stats = db::analyse(log, run).battles.at(0);
    EXPECT_EQ(stats.ours.losses, limits::warriors - battle.result.survivors);
    EXPECT_EQ(stats.theirs.losses, limits::warriors - battle.result.enemy_survivors);
    EXPECT_TRUE(verifies(run));
}

TEST_F(LogOfEffects, ShowsThemInTheEventsViewAndForgetsThem) {
    const db::Run run = fought({1, "Zealots", 1, "Briars"});
    EXPECT_EQ(
        query("SELECT printf('%s %s %s %s %s %s', quote(healed), quote(poison), reflect, recoil, again, "
              "damage_note) FROM events WHERE seq = 3"),
        "NULL NULL 10 10 1 thorns");
    tamper("UPDATE stored_effects SET recoil = 11 WHERE seq = 3");
    EXPECT_FALSE(verifies(run));
    log.forget(run.id);
    EXPECT_EQ(query("SELECT count(*) FROM stored_effects"), "0");
}

TEST_F(LogOfEffects, ComparesHealingUnlessTheRunKeptNone) {
    db::Run run = fought({5, "Nortaichian", 5, "Reralopes"});
    EXPECT_EQ(query("SELECT count(*) FROM stored_effects"), "0");
    tamper("UPDATE stored_events SET healed = NULL");
    EXPECT_FALSE(verifies(run));
    run.schema = 1;
    EXPECT_TRUE(verifies(run));
}

TEST_F(LogOfEffects, KeepsASeedOnlyIfTheDiceWereRolled) {
    EXPECT_FALSE(fought({9, "Asps", 9, "Briars"}, 7).seed);
    db::Run run = fought({9, "Ticks", 9, "Brutes"}, UINT64_MAX);
    EXPECT_EQ(query("SELECT group_concat(seed) FROM runs"), "18446744073709551615");
    EXPECT_TRUE(verifies(run));
    run.seed = 7;
    EXPECT_FALSE(verifies(run));
}

TEST_F(LogOfEffects, ChoosesASeedForAMarchThatIsGivenNone) {
    const MapFile file{"map.txt", "1 60 Ticks own\n2 20 Brutes enemy\n1 -> 2\n1 2 3\n"};
    const db::Run run = log.run(db::march_and_record(log, file, with_effects()).run);
    EXPECT_TRUE(run.seed);
    EXPECT_TRUE(verifies(run));
}

TEST_F(LogOfEffects, KeepsAScriptOnceAndForAsLongAsARunUsesIt) {
    const db::Run run{.command = "battle",
                      .input = Skirmish{},
                      .plugins = {{"race", "Elves", "1", "abc", db::Script{"elves.lua", "return {}"}}}};
    const db::Run first = record(run, nullptr, [](EventBus& /*bus*/) {});
    const db::Run second = record(run, nullptr, [](EventBus& /*bus*/) {});
    EXPECT_EQ(second.plugins.at(0).script.value().source, "return {}");
    log.forget(first.id);
    EXPECT_EQ(query("SELECT group_concat(file || ' ' || source) FROM scripts"), "elves.lua return {}");
    log.forget(second.id);
    EXPECT_EQ(query("SELECT count(*) FROM scripts"), "0");
}

}  // namespace warcast::testing
