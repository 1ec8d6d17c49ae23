#include <warcast/battle/battle.hpp>
#include <warcast/battle/cycles.hpp>
#include <warcast/battle/fighting.hpp>

namespace warcast {
namespace {

/// Nearly every duel ends within this many turns, so only longer ones are searched for a stalemate.
constexpr std::int64_t long_quiet = 32;

void play_turns(Fighting<Army>& fighting, std::int64_t turns) {
    for (std::int64_t turn = 0; turn < turns; ++turn) {
        fighting.play_turn();
    }
}

/// Jumps over the cycle's copies, of which the bus may ask to have the first one played.
void skip(Fighting<Army>& fighting, const Cycle& cycle) {
    const event::Repeat& repeat = cycle.repeat;
    std::int64_t copies = repeat.times;
    fighting.field.bus.publish_repeat(repeat, [&] {
        play_turns(fighting, cycle.turns);
        --copies;
    });
    fighting.ours.skip_losses(copies * repeat.our_stride);
    fighting.theirs.skip_losses(copies * repeat.their_stride);
    fighting.turns = checked_sum(fighting.turns, copies * cycle.turns);
    if (repeat.our_stride + repeat.their_stride == 0) {
        fighting.quiet_turns += copies * cycle.turns;
    }
}

}  // namespace

BattleResult fight(Army& ours, Army& theirs, const Battlefield& field) {
    Fighting<Army> fighting{ours, theirs, field};
    CycleFinder between_faints;
    CycleFinder while_quiet;

    while (!fighting.over()) {
        field.meter.charge();
        fighting.play_turn();
        if (fighting.over() || (fighting.quiet_turns > 0 && fighting.quiet_turns < long_quiet)) {
            continue;
        }
        CycleFinder& finder = fighting.quiet_turns == 0 ? between_faints : while_quiet;
        const std::optional<Cycle> cycle = finder.look(fighting);
        if (!cycle) {
            continue;
        }
        finder.forget();
        const std::int64_t turns = checked_product(cycle->turns, cycle->repeat.times);
        if (turns > 0 && !field.bus.admits_repeated_turns(turns, field.turns_to_play_out)) {
            skip(fighting, *cycle);
        } else {
            play_turns(fighting, turns);
        }
    }
    return {fighting.outcome(), fighting.turns, fighting.front_struck};
}

BattleResult fight(Combatant& ours, Combatant& theirs, const Battlefield& field) {
    auto* our_army = dynamic_cast<Army*>(&ours);
    auto* their_army = dynamic_cast<Army*>(&theirs);
    if (our_army != nullptr && their_army != nullptr) {
        return fight(*our_army, *their_army, field);
    }
    Fighting<Combatant> fighting{ours, theirs, field};
    while (!fighting.over()) {
        field.meter.charge();
        fighting.play_turn();
    }
    return {fighting.outcome(), fighting.turns, fighting.front_struck};
}

void rest_at(const std::string& village, std::int64_t times, Army& army, EventBus& bus) {
    const Unit before = army.front().unit;
    for (std::int64_t rest = 0; rest < times; ++rest) {
        army.rest();
    }
    const std::int64_t health = army.front().unit.health();
    bus.publish(event::Rest{village, army.size(), times, health, health - before.health(), before.poison()});
}

BattleResult fight_at(const std::string& village, std::int64_t number, Army& ours, Army& theirs,
                      const Battlefield& field) {
    const Unit& enemy = theirs.front().unit;
    const event::BattleStart start{.battle = number,
                                   .village = village,
                                   .warriors = ours.size(),
                                   .front_unit = ours.front().first,
                                   .front_health = ours.front().unit.health(),
                                   .enemy_race = enemy.race().name(),
                                   .enemies = theirs.size(),
                                   .enemy_health = enemy.health(),
                                   .enemy_squads = if_mixed(theirs.lineup()),
                                   .front_squads = if_mixed(ours.lineup(field.squads_to_list))};
    field.bus.publish(start);
    const BattleResult result = fight(ours, theirs, field);

    event::BattleEnd end{number, village, result.outcome, ours.size(), theirs.size(), result.turns};
    if (const bool is_lone_battle = village.empty(); is_lone_battle && !start.front_squads.empty()) {
        end.squads = ours.lineup();
    }
    if (!start.enemy_squads.empty()) {
        end.enemy_squads = theirs.lineup();
    }
    field.bus.publish(std::move(end));
    return result;
}

}  // namespace warcast
