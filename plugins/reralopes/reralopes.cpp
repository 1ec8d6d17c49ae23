#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

/// Catapult crews, who miss every other shot.
struct Reralopes : Warrior {
    static constexpr Facts base_facts{
        .name = "Reralopes", .weapon = "catapult", .health = 53, .damage = 27, .range = {5, 46}};

    std::int64_t misses_next;

    Turn take_turn(const Facts& facts) {
        const bool misses = misses_next == 1;
        misses_next = 1 - misses_next;
        return misses ? miss() : strike(facts.damage);
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Reralopes)
