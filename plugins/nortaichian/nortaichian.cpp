#include <algorithm>

#include <warcast/sdk/plugin.hpp>

#include "readings.hpp"

namespace {

using namespace warcast::sdk;

/// Archers, who heal as they shoot, rage when struck, and rest as stone.
struct Nortaichian : Warrior {
    static constexpr Facts base_facts{
        .name = "Nortaichian",
        .aliases = {"Nortaichan", "Nortachian"},
        .weapon = "bow",
        .health = 66,
        .damage = 18,
        .range = {16, 22},
        .settings = {&readings::heal, &readings::heal_cap, &readings::stone, &readings::stone_rage}};

    std::int64_t rage;   // attacks left that deal double
    std::int64_t stone;  // counts down to 0, when it is flesh again

    Turn take_turn(const Facts& facts) {
        if (stone > 0 && spends_turn_as_stone(facts)) {
            return hold(translatable("stone"));
        }
        heal_4_percent(facts);
        if (rage > 0) {
            --rage;
            return strike(2 * facts.damage, translatable("rage"));
        }
        return strike(facts.damage);
    }

    Hurt receive_blow(const Facts& facts, std::int64_t blow) {
        if (stone == 0 || readings::stone_rages(facts)) {
            rage = 2;
        }
        if (stone == 0) {
            return {blow};
        }
        stone -= readings::blows_wear_stone(facts) ? 1 : 0;
        return {blow / 2, blow > 0 ? translatable("stone") : nullptr};
    }

    void rest(const Facts& facts) {
        health = max_health;
        stone = readings::stone_after_rest(facts);
    }

private:
    bool spends_turn_as_stone(const Facts& facts) {
        const std::string_view reading = facts.choice(readings::stone);
        stone -= reading == "blows" ? 0 : 1;
        return stone > 0 || reading != "turns";
    }

    void heal_4_percent(const Facts& facts) {
        const std::int64_t whole = facts.choice(readings::heal) == "current" ? health : max_health;
        health = std::min(health + (whole * 4 / 100), readings::most_health(facts, max_health));
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Nortaichian)
