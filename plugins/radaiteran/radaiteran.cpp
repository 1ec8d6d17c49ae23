#include <warcast/sdk/plugin.hpp>

#include "readings.hpp"

namespace {

using namespace warcast::sdk;

/// Shuriken throwers, who hit harder with every attack.
struct Radaiteran : Warrior {
    static constexpr Facts base_facts{.name = "Radaiteran",
                                      .aliases = {"Radeiteran", "Redaiteran"},
                                      .weapon = "shurikens",
                                      .health = 36,
                                      .damage = 56,
                                      .range = {17, 41},
                                      .settings = {&readings::first_blow}};

    std::int64_t attacks;

    Turn take_turn(const Facts& facts) {
        const std::int64_t made = readings::counts_this_attack(facts) ? attacks + 1 : attacks;
        ++attacks;
        return strike(facts.damage + (3 * made));
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Radaiteran)
