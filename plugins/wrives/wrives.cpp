#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

/// Mages, who hit hard and fall easily.
struct Wrives : Warrior {
    static constexpr Facts base_facts{
        .name = "Wrives", .weapon = "magic", .health = 108, .damage = 113, .range = {14, 28}};

    std::int64_t charged;  // 1 if the next attack deals double
    std::int64_t meditating;

    Turn take_turn(const Facts& facts) {
        if (meditating == 1) {
            return hold(translatable("meditating"));
        }
        const std::int64_t blow = charged == 1 ? 2 * facts.damage : facts.damage;
        charged = 1 - charged;
        return strike(blow);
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
};

}  // namespace

WARCAST_PLUGIN("1.0.0", Wrives)
