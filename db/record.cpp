#include <warcast/db/record.hpp>
#include <warcast/db/recorder.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::db {
namespace {

EventBus bus_for(Recorder& recorder, Subscriber* audience) {
    EventBus bus;
    bus.subscribe(recorder);
    if (audience != nullptr) {
        bus.subscribe(*audience);
    }
    return bus;
}

}  // namespace

RecordedMarch march_and_record(EventLog& log, const MapFile& file, const Roster& roster, const Rules& rules,
                               Subscriber* audience) {
    const Map map = read_map(file, roster).map;
    const Campaign campaign(map, roster, rules);
    Recorder recorder;
    EventBus bus = bus_for(recorder, audience);
    Meter meter;
    const MarchResult march =
        campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus, meter);
    const RunId run = recorder.commit(log, run_of(file, map, roster, {.rules = rules}, march), &file);
    return {run, verdict_of(map, march), ids_of(map, march.route)};
}

RecordedBattle fight_and_record(EventLog& log, const Skirmish& skirmish, const Roster& roster,
                                Subscriber* audience) {
    Recorder recorder;
    EventBus bus = bus_for(recorder, audience);
    Meter meter;
    const SkirmishResult result = fight(skirmish, roster, bus, meter);
    return {recorder.commit(log, run_of(skirmish, roster, result), nullptr), result};
}

}  // namespace warcast::db
