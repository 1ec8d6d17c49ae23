#include <warcast/battle/skirmish_words.hpp>

namespace warcast {

SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter) {
    return fight(skirmish, roster, bus, meter, nullptr);
}

Battlefield battlefield_of(const Skirmish& skirmish, EventBus& bus, Meter& meter, Dice* dice) {
    return {.bus = bus, .meter = meter, .distance = skirmish.distance, .dice = dice};
}

SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter,
                     Dice* dice) {
    const Race& race = roster.race(skirmish.race);
    Army ours(Unit(race), skirmish.count);
    Army theirs(Unit(roster.race(skirmish.enemy_race)), skirmish.enemy_count);
    if (ours.empty() || theirs.empty()) {
        throw InputError(msg("a battle needs at least 1 warrior a side"));
    }
    bus.publish(event::Muster{
        .race = race.name(), .warriors = ours.size(), .rules = rules_words(skirmish).english()});
    if (skirmish.rests > 0) {
        rest_at("", skirmish.rests, ours, bus);
    }
    const BattleResult result = fight_at("", 1, ours, theirs, battlefield_of(skirmish, bus, meter, dice));
    return {result.outcome, ours.size(), theirs.size(), result.turns};
}

Message distance_words(Distance distance) {
    return distance ? msg("lines {} m apart", *distance) : msg("range ignored");
}

Message rules_words(const Skirmish& skirmish) {
    return msg("ours move first, {}", distance_words(skirmish.distance));
}

std::string describe(Distance distance) { return distance_words(distance).english(); }

}  // namespace warcast
