#include <random>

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

/// The dice of one run, which keeps their seed only if they were rolled.
struct RunDice {
    explicit RunDice(std::optional<std::uint64_t> given)
        : seed(given ? *given : std::random_device()()), dice(seed) {}

    [[nodiscard]] Run stamped(Run run) const {
        run.seed = dice.rolls() > 0 ? std::optional(seed) : std::nullopt;
        return run;
    }

    std::uint64_t seed;
    SeededDice dice;
};

}  // namespace

RecordedMarch march_and_record(EventLog& log, const MapFile& file, const Roster& roster, const Rules& rules,
                               Subscriber* audience, std::optional<std::uint64_t> seed) {
    const Map map = read_map(file, roster).map;
    RunDice chance(seed);
    const Campaign campaign = Campaign(map, roster, rules).with_dice(chance.dice);
    Recorder recorder;
    EventBus bus = bus_for(recorder, audience);
    Meter meter;
    const MarchResult march =
        campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus, meter);
    const RunId run =
        recorder.commit(log, chance.stamped(run_of(file, map, roster, {.rules = rules}, march)), &file);
    return {run, verdict_of(map, march), ids_of(map, march.route)};
}

RecordedBattle fight_and_record(EventLog& log, const Skirmish& skirmish, const Roster& roster,
                                Subscriber* audience, std::optional<std::uint64_t> seed) {
    RunDice chance(seed);
    Recorder recorder;
    EventBus bus = bus_for(recorder, audience);
    Meter meter;
    const SkirmishResult result = fight(skirmish, roster, bus, meter, &chance.dice);
    return {recorder.commit(log, chance.stamped(run_of(skirmish, roster, result)), nullptr), result};
}

}  // namespace warcast::db
