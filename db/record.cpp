#include <random>

#include <warcast/db/record.hpp>
#include <warcast/db/recorder.hpp>
#include <warcast/db/run_of.hpp>

namespace warcast::db {
namespace {

/// All that it takes to play one run and record it.
struct Session {
    Session(Subscriber* audience, std::optional<std::uint64_t> given_seed)
        : seed(given_seed ? *given_seed : std::random_device()()), dice(seed) {
        bus.subscribe(recorder);
        if (audience != nullptr) {
            bus.subscribe(*audience);
        }
    }

    /// The run keeps its seed only if a die was rolled.
    RunId commit(EventLog& log, Run run, const MapFile* map) {
        run.seed = dice.rolls() > 0 ? std::optional(seed) : std::nullopt;
        return recorder.commit(log, run, map);
    }

    std::uint64_t seed;
    SeededDice dice;
    Recorder recorder;
    EventBus bus;
    Meter meter;
};

}  // namespace

RecordedMarch march_and_record(EventLog& log, const MapFile& file, const Roster& roster, const Rules& rules,
                               Subscriber* audience, std::optional<std::uint64_t> seed) {
    const Map map = read_map(file, roster).map;
    Session session(audience, seed);
    const Campaign campaign = Campaign(map, roster, rules).with_dice(session.dice);
    const MarchResult march = campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules),
                                             session.bus, session.meter);
    const RunId run = session.commit(log, run_of(file, map, roster, {.rules = rules}, march), &file);
    return {run, verdict_of(map, march), ids_of(map, march.route)};
}

RecordedBattle fight_and_record(EventLog& log, const Skirmish& skirmish, const Roster& roster,
                                Subscriber* audience, std::optional<std::uint64_t> seed) {
    Session session(audience, seed);
    const SkirmishResult result = fight(skirmish, roster, session.bus, session.meter, &session.dice);
    return {session.commit(log, run_of(skirmish, roster, result), nullptr), result};
}

}  // namespace warcast::db
