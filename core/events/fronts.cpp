#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/events/fronts.hpp>

namespace warcast {

Fronts::Fronts(const event::BattleStart& start)
    : fronts_{Front{start.warriors, start.warriors, start.front_unit, start.front_health, start.front_health},
              Front{start.enemies, start.enemies, 1, start.enemy_health, start.enemy_health}} {}

void Fronts::follow(const event::Turn& turn) {
    see(turn.side, turn.unit, turn.unit_health, turn.unit_health);
    if (turn.action == Action::strike) {
        // A fatal blow may exceed the health that was left, so it says nothing of that.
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

void Fronts::see(Side side, std::int64_t unit, std::int64_t health_before, std::int64_t health) {
    Front& seen = front(side);
    seen.most_health = std::max({unit == seen.unit ? seen.most_health : 0, health_before, health});
    seen.unit = unit;
    seen.health = health;
}

}  // namespace warcast
