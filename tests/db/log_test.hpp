#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <warcast/campaign/march.hpp>
#include <warcast/db/cursor.hpp>
#include <warcast/db/recorder.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {

/// A new log, and ways to fill it.
class NewLog : protected Sandbox {
protected:
    /// Records whatever `play` publishes.
    template <class Play>
    db::Run record(const db::Run& run, const MapFile* map, Play play) {
        db::Recorder recorder;
        EventBus bus;
        bus.subscribe(recorder);
        play(bus);
        return log.run(recorder.commit(log, run, map));
    }

    db::Run record_march(const std::string& text, const Rules& rules = {}) {
        const MapFile file{"map.txt", text};
        const Map map = map_of(text);
        const Campaign campaign(map, everyone(), rules);
        return record({"predict", db::CampaignInput{rules}, {}, {db::stamp(campaign.race(0))}, {file.name}},
                      &file, [&](EventBus& bus) {
                          Meter meter;
                          campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus,
                                         meter);
                      });
    }

    /// With `turns_to_play_out`, the same battle can be stored folded or plain.
    db::Run record_battle(const Skirmish& skirmish, std::int64_t turns_to_play_out) {
        const Race& race = everyone().race(skirmish.race);
        return record({"battle", skirmish, {}, {db::stamp(race)}}, nullptr, [&](EventBus& bus) {
            Army ours(Unit(race), skirmish.count);
            Army theirs(Unit(everyone().race(skirmish.enemy_race)), skirmish.enemy_count);
            Meter meter;
            bus.publish(event::Muster{.race = race.name(), .warriors = ours.size()});
            fight_at("", 1, ours, theirs, {bus, meter, skirmish.distance, turns_to_play_out});
        });
    }

    /// The first value of a query, as a user's own SQLite would give it.
    [[nodiscard]] std::string query(const std::string& sql) const {
        return SQLite::Database(path("log.db")).execAndGet(sql).getString();
    }

    void tamper(const std::string& sql) const {
        SQLite::Database(path("log.db"), SQLite::OPEN_READWRITE).exec(sql);
    }

    db::EventLog log{path("log.db"), db::Access::write};
};

class Log : public ::testing::Test, protected NewLog {};

}  // namespace warcast::testing
