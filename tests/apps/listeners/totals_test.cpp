// Adding up `times` is always right: live, from the log, and with nothing skipped.
#include <limits>
#include <map>

#include <warcast/db/recorder.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/listener/listeners.hpp>

#include "apps/listeners/listener_test.hpp"
#include "core/scripts/random_scripts.hpp"

namespace warcast::testing {
namespace {

std::string totals_script(const std::string& kinds) {
    return "return {listener = 'totals', " + kinds + R"(
  on_event = function(totals, event)
    local key = table.concat({event.kind, event.side or "", event.race or "", event.note or ""}, " ")
    totals[key] = (totals[key] or 0) + event.times
    totals.damage = (totals.damage or 0) + event.times * (event.damage or 0)
  end})";
}

Lineup any_lineup() {
    Lineup lineup(static_cast<std::size_t>(any_from(1, 3)));
    for (NamedSquad& squad : lineup) {
        squad = {any_script_race(), any_from(1, 40)};
    }
    return lineup;
}

struct RepeatCount : Subscriber {
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        repeats += std::holds_alternative<event::Repeat>(event) ? 1 : 0;
    }
    [[nodiscard]] bool wants_turns() const override { return false; }

    int repeats = 0;
};

struct HeardBattle {
    Json totals;
    SkirmishResult result;
    std::int64_t events = 0;
    int repeats = 0;
};

HeardBattle hear_battle(const Skirmish& skirmish, const Roster& roster, std::int64_t turns_to_play_out,
                        db::Recorder* recorder = nullptr) {
    EventBus bus;
    RepeatCount count;
    bus.subscribe(count);
    if (recorder != nullptr) {
        bus.subscribe(*recorder);
    }
    Listeners listeners({&roster.listener("totals")}, {});
    listeners.begin_run(0, "battle");
    listeners.subscribe_to(bus);

    Army ours(skirmish.ours(), roster);
    Army theirs(skirmish.theirs(), roster);
    bus.publish(event::Muster{.race = skirmish.race, .warriors = skirmish.count, .squads = skirmish.squads});
    Meter meter;
    const BattleResult result = fight_at("", 1, ours, theirs, {bus, meter, {}, turns_to_play_out});
    listeners.finish();
    RC_ASSERT(listeners.results().front().failure.english() == "");
    return {listeners.results().front().value,
            {result.outcome, ours.size(), theirs.size(), result.turns, ours.lineup(), theirs.lineup()},
            bus.published(),
            count.repeats};
}

/// The events are not consulted: the fallen of a race are those who began, less those who stand.
void require_fallen(const Json& totals, const char* side, const Lineup& before, const Lineup& after) {
    std::map<std::string, std::int64_t> fallen;
    for (const NamedSquad& squad : before) {
        fallen[squad.race] += squad.count;
    }
    for (const NamedSquad& squad : after) {
        fallen[squad.race] -= squad.count;
    }
    for (const auto& [race, count] : fallen) {
        RC_ASSERT(totals.value(fmt::format("faint {} {} ", side, race), std::int64_t{0}) == count);
    }
}

TEST_F(Listen, TotalsAreTheSameLiveFromTheLogAndWithNothingSkipped) {
    int with_repeats = 0;
    check_cases(30, [&] {
        Roster roster = any_scripts(Chance::none);
        write("totals.lua", totals_script(any_of({"", "", "kinds = {'faint'},"})));
        roster.load(path("totals.lua"));
        const Lineup ours = any_lineup();
        const Skirmish skirmish = Skirmish().between(ours, any_lineup());

        const HeardBattle played = hear_battle(skirmish, roster, std::numeric_limits<std::int64_t>::max());
        const HeardBattle unrecorded = hear_battle(skirmish, roster, 0);
        db::Recorder recorder;
        const HeardBattle live = hear_battle(skirmish, roster, 0, &recorder);
        db::EventLog log(path("log.db"), db::Access::write);
        recorder.commit(log, db::run_of(skirmish, roster, live.result), nullptr);
        with_repeats += live.repeats > 0 ? 1 : 0;

        RC_ASSERT(played.repeats == 0);
        for (const HeardBattle* skipped : {&live, &unrecorded}) {
            RC_ASSERT(dump(skipped->totals) == dump(played.totals));
            RC_ASSERT(skipped->events == played.events);
            RC_ASSERT(skipped->result.turns == played.result.turns);
            RC_ASSERT(skipped->result.squads == played.result.squads);
        }
        const Json stored = json({"analyse", "totals", "last", "--plugins", "totals.lua"});
        RC_ASSERT(dump(stored["result"]) == dump(played.totals));
        require_fallen(played.totals, "ours", skirmish.ours(), played.result.squads);
        require_fallen(played.totals, "theirs", skirmish.theirs(), played.result.enemy_squads);
    });
    EXPECT_GT(with_repeats, 15);
}

TEST_F(Listen, ATrillionFaintsAreCountedAtOnce) {
    const Json live =
        answer({"battle", "1000000000000", "Wrives", "1000000000000", "Reralopes", "--listen", "fallen"});
    const Json fallen{{"Reralopes", 1'000'000'000'000},
                      {"Wrives", 1'000'000'000'000 - live["survivors"].get<std::int64_t>()}};
    EXPECT_EQ(live["listeners"]["fallen"], fallen);
    EXPECT_EQ(answer({"analyse", "fallen", "last"})["result"], fallen);
    EXPECT_EQ(run({"verify", "last"}).code, 0);
}

TEST_F(Listen, AStalematesRepeatedTurnsAreAllCounted) {
    write_listener("kinds = {'hold'}, on_event = function(s, e) s[e.race] = (s[e.race] or 0) + e.times end");
    const Json live = answer(battle({"--distance", "1000", "--listen", "x", "--no-record"}));
    EXPECT_EQ(live["listeners"]["x"]["Wrives"], live["turns"].get<std::int64_t>() / 2);
}

TEST_F(Listen, OldLogsGiveEachFaintItsRace) {
    for (const std::string fixture : {"schema-1.db", "schema-2.db"}) {
        write("log.db", read(WARCAST_SOURCE "/tests/fixtures/logs/" + fixture));
        for (const Json& entry : json({"history"})) {
            const std::string id = entry["run"].dump();
            const Json result = answer({"analyse", "fallen", id})["result"];
            std::int64_t fallen = 0;
            for (const Json& count : result) {
                fallen += count.get<std::int64_t>();
            }
            EXPECT_EQ(json({"stats", id})["fainted"], fallen) << fixture << " " << id;
        }
    }
}

}  // namespace
}  // namespace warcast::testing
