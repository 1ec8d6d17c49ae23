// The race of handful.lua.
#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

struct Dicer : Warrior {
    static constexpr Facts base_facts{.name = "Dicer", .weapon = "dice", .health = 70, .range = {0, 30}};

    static Turn take_turn(const Facts& facts) { return strike(facts.roll(6, 8)); }
};

}  // namespace

WARCAST_PLUGIN("0.1", Dicer)
