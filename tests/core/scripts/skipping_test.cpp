// Skipping repeats against playing every turn, for random scripts with effects.
#include <limits>

#include <warcast/battle/battle.hpp>

#include "core/scripts/random_scripts.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

struct Fought {
    Army ours;
    Army theirs;
    Transcript transcript = {};
    BattleResult result = {};

    void fight_out(std::int64_t turns_to_play_out) {
        EventBus bus;
        bus.subscribe(transcript);
        Meter meter;
        result = fight(ours, theirs, {bus, meter, {}, turns_to_play_out});
    }
};

void require_same_line(const Army& skipped, const Army& played) {
    RC_ASSERT(skipped.size() == played.size());
    if (!played.empty()) {
        RC_ASSERT(skipped.front().first == played.front().first);
        RC_ASSERT(skipped.front().unit == played.front().unit);
    }
}

TEST(RandomScripts, SkippingChangesNothing) {
    int with_repeats = 0;
    check_cases(60, [&] {
        const Roster roster = any_scripts(Chance::none);
        Fought played{Army(Unit(roster.race("Ants")), any_from(20, 90)),
                      Army(Unit(roster.race(any_script_race())), any_from(20, 90))};
        if (one_in(2)) {
            played.ours.rest();
        }
        Fought skipped = played;
        played.fight_out(std::numeric_limits<std::int64_t>::max());
        skipped.fight_out(0);
        with_repeats += skipped.transcript.repeats > 0 ? 1 : 0;

        RC_ASSERT(played.transcript.repeats == 0);
        RC_ASSERT(skipped.result.outcome == played.result.outcome);
        RC_ASSERT(skipped.result.turns == played.result.turns);
        RC_ASSERT(skipped.transcript.all<event::Turn>() == played.transcript.all<event::Turn>());
        RC_ASSERT(skipped.transcript.all<event::Faint>() == played.transcript.all<event::Faint>());
        require_same_line(skipped.ours, played.ours);
        require_same_line(skipped.theirs, played.theirs);
    });
    EXPECT_GT(with_repeats, 40);
}

}  // namespace
}  // namespace warcast::testing
