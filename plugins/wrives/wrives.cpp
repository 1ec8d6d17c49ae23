#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

/// Mages, who hit hard and fall easily.
struct Wrives : Warrior {
    static constexpr Facts base_facts{
        .name = "Wrives", .weapon = "magic", .health = 108, .damage = 113, .range = {14, 28}};

    static Turn take_turn(const Facts& facts) { return strike(facts.damage); }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Wrives)
