#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

/// Catapult crews, who miss every other shot.
struct Reralopes : Warrior {
    static constexpr Facts base_facts{
        .name = "Reralopes", .weapon = "catapult", .health = 53, .damage = 27, .range = {5, 46}};

    std::int64_t misses_next;
    std::int64_t focus;  // attacks left that deal double if they hit

    Turn take_turn(const Facts& facts) {
        const bool misses = misses_next == 1;
        const bool focused = focus > 0;
        misses_next = 1 - misses_next;
        focus -= focused ? 1 : 0;
        if (misses) {
            return miss();
        }
        return focused ? strike(2 * facts.damage, translatable("focus")) : strike(facts.damage);
    }

    std::int64_t receive_blow(const Facts& /*facts*/, std::int64_t blow) {
        focus = 0;
        return blow;
    }

    void rest(const Facts& /*facts*/) { focus = 3; }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Reralopes)
