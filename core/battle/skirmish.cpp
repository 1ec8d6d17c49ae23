#include <algorithm>

#include <warcast/battle/skirmish_words.hpp>

namespace warcast {
namespace {

[[noreturn]] void refuse_empty_side() { throw InputError(msg("a battle needs at least 1 warrior a side")); }

}  // namespace

Skirmish Skirmish::between(const Lineup& our_line, const Lineup& their_line) const {
    const Lineup us = merged(our_line);
    const Lineup them = merged(their_line);
    if (us.empty() || them.empty()) {
        refuse_empty_side();
    }
    return {head_count(us), us.front().race, head_count(them), them.front().race, rests,
            distance,       rules,           if_mixed(us),     if_mixed(them)};
}

SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter) {
    return fight(skirmish, roster, bus, meter, nullptr);
}

Battlefield battlefield_of(const Skirmish& skirmish, EventBus& bus, Meter& meter, Dice* dice) {
    return {.bus = bus, .meter = meter, .distance = skirmish.distance, .dice = dice, .rules = skirmish.rules};
}

SkirmishResult fight(const Skirmish& skirmish, const Roster& roster, EventBus& bus, Meter& meter,
                     Dice* dice) {
    Army ours(skirmish.ours(), roster);
    Army theirs(skirmish.theirs(), roster);
    if (ours.empty() || theirs.empty()) {
        refuse_empty_side();
    }
    bus.publish(event::Muster{.race = ours.front().unit.race().name(),
                              .warriors = ours.size(),
                              .rules = rules_words(skirmish).english(),
                              .squads = if_mixed(ours.lineup())});
    if (skirmish.rests > 0) {
        rest_at("", skirmish.rests, ours, bus);
    }
    const BattleResult result = fight_at("", 1, ours, theirs, battlefield_of(skirmish, bus, meter, dice));
    return {result.outcome, ours.size(), theirs.size(), result.turns, ours.lineup(), theirs.lineup()};
}

std::vector<std::string> races_in(const Skirmish& skirmish) {
    std::vector<std::string> races;
    for (const Lineup& side : {skirmish.ours(), skirmish.theirs()}) {
        for (const NamedSquad& squad : side) {
            if (std::ranges::find(races, squad.race) == races.end()) {
                races.push_back(squad.race);
            }
        }
    }
    return races;
}

Message subject_words(const Skirmish& skirmish) {
    if (skirmish.squads.empty() && skirmish.enemy_squads.empty()) {
        return msg_as("subject", "{} {} against {} {}", skirmish.count, skirmish.race, skirmish.enemy_count,
                      skirmish.enemy_race);
    }
    return msg("{} against {}", lineup_words(skirmish.ours()), lineup_words(skirmish.theirs()));
}

Message distance_words(Distance distance) {
    return distance ? msg("lines {} m apart", *distance) : msg("range ignored");
}

std::vector<std::string> departures(const BattleRules& rules) {
    return departures(battle_rule_table(), rules);
}

Message rules_words(const Skirmish& skirmish) {
    return with_departures(msg("ours move first, {}", distance_words(skirmish.distance)),
                           departures(skirmish.rules));
}

const RuleTable<BattleRules>& battle_rule_table() {
    static const RuleTable<BattleRules> table{
        rule<&BattleRules::after_faint>(
            {"after-faint",
             translatable("The armies take turns to attack. Who moves after a unit faints?"),
             {{"alternate", translatable("The other side, as after any turn")},
              {"ours", translatable("Our army, as at the start")},
              {"victor", translatable("The side that lost nobody")}}}),
        rule<&BattleRules::misses>(
            {"misses",
             translatable("Units react when they are attacked. Does a miss, or a held turn, count?"),
             {{"harmless", translatable("No: only a blow that lands")},
              {"land", translatable("Yes: it reaches the target as a blow of 0")}}})};
    return table;
}

std::string describe(Distance distance) { return distance_words(distance).english(); }

}  // namespace warcast
