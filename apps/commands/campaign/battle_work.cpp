#include "commands/campaign/battle_work.hpp"

#include <warcast/battle/skirmish_words.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::service {

Skirmish with_own_names(Skirmish skirmish, const Roster& roster) {
    skirmish.race = roster.race(skirmish.race).name();
    skirmish.enemy_race = roster.race(skirmish.enemy_race).name();
    return skirmish;
}

BattleReport battle(Skirmish request, const Environment& environment, std::uint64_t seed) {
    const Roster& roster = environment.roster;
    const Skirmish skirmish = with_own_names(std::move(request), roster);
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    SeededDice dice(seed);
    BattleReport report{fight(skirmish, roster, recording.bus(), meter, &dice), roster.overrides(),
                        rules_words(skirmish)};
    if (dice.rolls() > 0) {
        report.seed = seed;
    }
    if (environment.log) {
        db::Run run = db::run_of(skirmish, roster, report.result);
        run.seed = report.seed;
        report.receipt = recording.commit(run);
    }
    return report;
}

}  // namespace warcast::service
