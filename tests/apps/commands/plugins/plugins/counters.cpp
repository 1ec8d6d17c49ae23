// Races whose own members are used, or not, in ways that `plugins check` must tell apart.
#include <algorithm>
#include <cstdlib>

#include <warcast/sdk/plugin.hpp>

namespace {

using namespace warcast::sdk;

constexpr Facts named(const char* name) {
    return {.name = name, .health = 100, .damage = 10, .range = {0, 5}};
}

struct Counting : Warrior {
    std::int64_t turns;

    Turn take_turn(const Facts& facts) {
        ++turns;
        return strike(facts.damage);
    }
};

struct Idle : Counting {
    static constexpr Facts base_facts = named("Idle");
};

struct Thirds : Counting {
    static constexpr Facts base_facts = named("Thirds");
    Turn take_turn(const Facts& facts) { return ++turns % 3 == 0 ? miss() : strike(facts.damage); }
};

struct Resters : Counting {
    static constexpr Facts base_facts = named("Resters");
    void rest(const Facts& /*facts*/) { health = std::min(max_health, health + turns); }
};

struct Hardened : Counting {
    static constexpr Facts base_facts = named("Hardened");
    std::int64_t receive_blow(const Facts& /*facts*/, std::int64_t blow) { return turns > 5'000 ? 0 : blow; }
};

struct Late : Counting {
    static constexpr Facts base_facts = named("Late");
    Turn take_turn(const Facts& facts) { return ++turns > 123'456'789'012 ? miss() : strike(facts.damage); }
};

struct Awakening : Counting {
    static constexpr Facts base_facts = named("Awakening");
    std::int64_t awake;

    Turn take_turn(const Facts& facts) {
        awake = ++turns == 54'321 ? 1 : awake;
        return strike(facts.damage + awake);
    }
};

/// Its hook has a name that the SDK does not know for a misspelling.
struct Misnamed : Warrior {
    static constexpr Facts base_facts = named("Misnamed");
    std::int64_t angry;

    Turn take_turn(const Facts& facts) const { return strike(facts.damage + angry); }
    std::int64_t when_struck(const Facts& /*facts*/, std::int64_t blow) {
        angry = 1;
        return blow;
    }
};

/// It crashes only on a unit that it never makes, and its helper is no misspelt hook.
struct Strict : Warrior {
    static constexpr Facts base_facts = named("Strict");
    std::int64_t reserved;

    Turn take_turn(const Facts& facts) {
        Rest();
        return strike(facts.damage);
    }

private:
    void Rest() const {  // NOLINT(readability-identifier-naming)
        if (reserved != 0) {
            std::abort();
        }
    }
};

}  // namespace

WARCAST_PLUGIN("0.1", Idle, Thirds, Resters, Hardened, Late, Awakening, Misnamed, Strict)
