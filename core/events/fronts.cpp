#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/base/overloaded.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/fronts.hpp>

namespace warcast {

Fronts::Fronts(const event::BattleStart& start)
    : fronts_{Front{start.warriors, start.warriors, start.front_unit, start.front_health, start.front_health},
              Front{start.enemies, start.enemies, 1, start.enemy_health, start.enemy_health}} {}

void Fronts::follow(const event::Turn& turn) {
    // A fatal loss or blow may exceed the health that was left, so it says nothing of that.
    see(turn.side, turn.unit, turn.unit_health == 0 ? 0 : turn.unit_health + loss_of(turn), turn.unit_health);
    if (turn.reaches_target()) {
        see(opposite(turn.side), turn.target, turn.health == 0 ? 0 : turn.health + turn.damage, turn.health);
    }
}

void Fronts::follow(const event::Faint& faint) {
    see(faint.side, faint.unit, 0, 0);
    --front(faint.side).standing;
}

void Fronts::follow(const event::Repeat& repeat) {
    for (const Side side : {Side::ours, Side::theirs}) {
        const std::int64_t losses = checked_product(repeat.times, repeat.stride(side));
        front(side).standing -= losses;
        front(side).unit += losses;
    }
}

void Fronts::follow(const Event& event) {
    std::visit(
        Overloaded{[this](const event::BattleStart& start) { *this = Fronts(start); },
                   [this](const event::Turn& turn) { follow(turn); },
                   [this](const event::Faint& faint) { follow(faint); },
                   [this](const event::Repeat& repeat) { follow(repeat); }, [](const auto& /*other*/) {}},
        event);
}

event::Turn Fronts::with_healing(event::Turn turn) const {
    if (const Front& actor = of(turn.side); actor.unit == turn.unit && turn.unit_health > 0) {
        turn.healed = turn.unit_health + loss_of(turn) - actor.health;
    }
    if (const Front& target = of(opposite(turn.side)); target.unit == turn.target && turn.health > 0) {
        turn.target_healed = turn.health + turn.damage - target.health;
    }
    return turn;
}

void Fronts::see(Side side, std::int64_t unit, std::int64_t health_before, std::int64_t health) {
    Front& seen = front(side);
    seen.most_health = std::max({unit == seen.unit ? seen.most_health : 0, health_before, health});
    seen.unit = unit;
    seen.health = health;
}

}  // namespace warcast
