#include "service/battle.hpp"

#include <warcast/db/run_of.hpp>

namespace warcast::service {

BattleReport battle(Skirmish request, const Environment& environment) {
    const Roster& roster = environment.roster;
    request.race = roster.race(request.race).name();
    request.enemy_race = roster.race(request.enemy_race).name();
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    BattleReport report{fight(request, roster, recording.bus(), meter), roster.overrides()};
    if (environment.log) {
        report.receipt = recording.commit(db::run_of(request, roster, report.result));
    }
    return report;
}

}  // namespace warcast::service
