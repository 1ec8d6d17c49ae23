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
                                      .settings = {&readings::doubles, &readings::fresh}};

    std::int64_t charged;  // plain attacks since the last one that dealt double
    std::int64_t mood;     // 0 as it starts, awake or meditating, and 1 for the other

    Turn take_turn(const Facts& facts) {
        if (is_meditating(facts)) {
            return hold(translatable("meditating"));
        }
        return next_attack_doubles(facts) ? strike(2 * facts.damage, translatable("double"))
                                          : strike(facts.damage);
    }

    Hurt receive_blow(const Facts& facts, std::int64_t blow) {
        set_meditating(facts, false);
        return {2 * blow, blow > 0 ? translatable("no armour") : nullptr};
    }

    void rest(const Facts& facts) {
        health += 50;
        max_health += 50;
        set_meditating(facts, true);
    }

private:
    [[nodiscard]] bool is_meditating(const Facts& facts) const {
        return (mood == 1) != readings::starts_meditating(facts);
    }

    void set_meditating(const Facts& facts, bool meditating) {
        mood = meditating == readings::starts_meditating(facts) ? 0 : 1;
    }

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
