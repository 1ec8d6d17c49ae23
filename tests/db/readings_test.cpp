// Skipping and the log under other readings of the rules.
#include <fmt/format.h>

#include <warcast/db/cursor.hpp>
#include <warcast/db/record.hpp>
#include <warcast/db/verify.hpp>

#include "db/log_test.hpp"
#include "support/random_rules.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {

TEST_F(Log, HoldsAMarchThatVerifiesUnderAnyReading) {
    EXPECT_TRUE(rc::check([this] {
        std::string text = fmt::format("0 {} {} own\n0 -> 5\n", any_from(1, 60), any_race().name());
        for (int village = 1; village <= 5; ++village) {
            text += fmt::format("{0} {1} {2} {3}\n{4} {0} 7\n", village, any_from(0, 9),
                                one_in(2) ? "Reralopes" : "Nortaichian", one_in(2) ? "ally" : "enemy",
                                village - 1);
        }
        const Roster roster = any_reading_of(everyone());
        Transcript heard;
        const db::Run run = log.run(
            db::march_and_record(log, {"map.txt", text}, roster, any_reading_of(Rules()), &heard).run);
        RC_ASSERT(db::verify(log, run, everyone()).ok());
        db::Cursor cursor(log, run);
        const std::int64_t seq = any_from(1, run.counts.events);
        RC_ASSERT(to_json(seq, cursor.at(seq)) ==
                  to_json(seq, heard.events.at(static_cast<std::size_t>(seq - 1))));
    }));
}

RC_GTEST_PROP(SkippingUnderReadings, ChangesNoEvent, ()) {
    const Roster roster = any_reading_of(with_effects());
    const auto any_army = [&] {
        constexpr std::array races{"Wrives", "Reralopes", "Radaiteran", "Nortaichian",
                                   "Asps",   "Briars",    "Zealots"};
        return Army(Unit(roster.race(races.at(static_cast<std::size_t>(any_from(0, 6))))), any_from(1, 60));
    };
    const std::array armies{any_army(), any_army()};
    const BattleRules rules = any_reading_of(Rules()).battle;
    const auto events = [&](std::int64_t turns_to_play_out) {
        auto [ours, theirs] = armies;
        Transcript transcript;
        EventBus bus;
        bus.subscribe(transcript);
        Meter meter;
        fight(ours, theirs,
              {.bus = bus, .meter = meter, .turns_to_play_out = turns_to_play_out, .rules = rules});
        return transcript.json();
    };
    RC_ASSERT(events(0) == events(limits::turns));
}

TEST_F(Log, RefusesARunUnderARuleThatItDoesNotKnow) {
    const db::Run run = record_march(reconquest, {.stop_days = StopDays::none});
    EXPECT_EQ(std::get<db::CampaignInput>(run.input).rules.stop_days, StopDays::none);
    tamper("UPDATE stored_runs SET input = replace(input, 'stop-days', 'fog')");
    EXPECT_REFUSED(log.run(run.id), "the rule \"fog=none\", which needs a newer warcast");
}

}  // namespace warcast::testing
