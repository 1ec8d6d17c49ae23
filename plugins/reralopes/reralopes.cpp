#include <warcast/sdk/plugin.hpp>

#include "readings.hpp"

namespace {

using namespace warcast::sdk;

/// Catapult crews, who miss every other shot.
struct Reralopes : Warrior {
    static constexpr Facts base_facts{.name = "Reralopes",
                                      .weapon = "catapult",
                                      .health = 53,
                                      .damage = 27,
                                      .range = {5, 46},
                                      .settings = {&readings::pattern, &readings::focus}};

    std::int64_t shot;   // its place in the pattern of hits and misses
    std::int64_t focus;  // attacks left that deal double if they hit

    Turn take_turn(const Facts& facts) {
        const bool misses = next_shot_misses(facts);
        const bool focused = focus > 0;
        if (focused && (!misses || readings::misses_use_focus(facts))) {
            --focus;
        }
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

private:
    bool next_shot_misses(const Facts& facts) {
        const std::string_view pattern = facts.choice(readings::pattern);
        if (pattern == "random") {
            return facts.chance(1, 2);
        }
        const bool misses = pattern[static_cast<std::size_t>(shot)] == 'M';
        shot = shot + 1 == std::ssize(pattern) ? 0 : shot + 1;
        return misses;
    }
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Reralopes)
