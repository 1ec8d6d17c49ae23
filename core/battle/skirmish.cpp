#include <warcast/base/text.hpp>
#include <warcast/battle/skirmish.hpp>

namespace warcast {

SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter) {
    const Race& race = roster.race(skirmish.race);
    Army ours(Unit(race), skirmish.count);
    Army theirs(Unit(roster.race(skirmish.enemy_race)), skirmish.enemy_count);
    if (ours.empty() || theirs.empty()) {
        throw InputError("a battle needs at least 1 warrior a side");
    }
    bus.publish(event::Muster{.race = race.name(),
                              .warriors = ours.size(),
                              .rules = "ours move first, " + describe(skirmish.distance)});
    if (skirmish.rests > 0) {
        for (std::int64_t rest = 0; rest < skirmish.rests; ++rest) {
            ours.rest();
        }
        bus.publish(event::Rest{.warriors = ours.size(), .times = skirmish.rests});
    }
    const BattleResult result = fight_at("", 1, ours, theirs, {bus, meter, skirmish.distance});
    return {result.outcome, ours.size(), theirs.size(), result.turns};
}

std::string describe(Distance distance) {
    return distance ? "lines " + grouped(*distance) + " m apart" : "range ignored";
}

}  // namespace warcast
