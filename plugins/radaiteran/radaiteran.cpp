#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

/// Shuriken throwers, who hit harder with every attack.
struct Radaiteran : Warrior {
    static constexpr Facts base_facts{.name = "Radaiteran",
                                      .aliases = {"Radeiteran", "Redaiteran"},
                                      .weapon = "shurikens",
                                      .health = 36,
                                      .damage = 56,
                                      .range = {17, 41}};

    std::int64_t attacks;

    Turn take_turn(const Facts& facts) { return strike(facts.damage + (3 * attacks++)); }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Radaiteran)
