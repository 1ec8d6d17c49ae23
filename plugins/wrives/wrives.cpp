#include <warcast/sdk/plugin.hpp>

#include "readings.hpp"

namespace {

using namespace warcast::sdk;

/// Mages, who hit hard and fall easily.
struct Wrives : Warrior {
    static constexpr Facts base_facts{.name = "Wrives",
                                      .weapon = "magic",
                                      .health = 108,
                                      .damage = 113,
                                      .range = {14, 28},
                                      .settings = {&readings::doubles}};

    std::int64_t charged;  // plain attacks since the last one that dealt double
    std::int64_t meditating;

    Turn take_turn(const Facts& facts) {
        if (meditating == 1) {
            return hold(translatable("meditating"));
        }
        return next_attack_doubles(facts) ? strike(2 * facts.damage) : strike(facts.damage);
    }

    Hurt receive_blow(const Facts& /*facts*/, std::int64_t blow) {
        meditating = 0;
        return {2 * blow, blow > 0 ? translatable("no armour") : nullptr};
    }

    void rest(const Facts& /*facts*/) {
        health += 50;
        max_health += 50;
        meditating = 1;
    }

private:
    bool next_attack_doubles(const Facts& facts) {
        const std::string_view doubles = facts.choice(readings::doubles);
        if (doubles == "never") {
            return false;
        }
        const bool is_due = charged == (doubles == "second" ? 1 : 2);
        charged = is_due ? 0 : charged + 1;
        return is_due;
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Wrives)
