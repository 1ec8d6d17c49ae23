// Long battles of races in Lua, beside the same races compiled.
#include <warcast/battle/battle.hpp>
#include <warcast/plugin/roster.hpp>

#include "benchmarks/scoreboard.hpp"

namespace {

using namespace warcast;

constexpr const char* radaiteran = R"(return {
  name = "LuaRadaiteran", health = 36, damage = 56, range = {17, 41}, counters = {"attacks"},
  take_turn = function(self)
    self.attacks = self.attacks + 1
    return strike(self.damage + 3 * (self.attacks - 1))
  end,
})";

constexpr const char* wrives = R"(return {
  name = "LuaWrives", health = 108, damage = 113, range = {14, 28}, counters = {"charged", "meditating"},
  take_turn = function(self)
    if self.meditating == 1 then return hold("meditating") end
    self.charged = 1 - self.charged
    return strike(self.damage * (2 - self.charged))
  end,
  receive_blow = function(self, blow)
    self.meditating = 0
    return 2 * blow, blow > 0 and "no armour" or nil
  end,
})";

/// A battle plays its repeats out only for a subscriber.
struct Onlooker : Subscriber {
    void on_event(std::int64_t /*seq*/, const Event& /*event*/) override {}
};

/// `prefix` chooses the races in Lua. Loading is timed too, so that no memo starts full.
void battle(benchmark::State& state, const std::string& prefix, Distance distance) {
    constexpr std::int64_t warriors = 1'000'000;
    for ([[maybe_unused]] auto iteration : state) {
        Roster roster({WARCAST_BUNDLED_PLUGINS});
        if (!prefix.empty()) {
            roster.load_script("wrives.lua", wrives);
            roster.load_script("radaiteran.lua", radaiteran);
        }
        Army ours(Unit(roster.race(prefix + "Wrives")), warriors);
        Army theirs(Unit(roster.race(prefix + "Radaiteran")), warriors);
        EventBus bus;
        Onlooker onlooker;
        bus.subscribe(onlooker);
        Meter meter;
        const BattleResult result = fight(ours, theirs, {bus, meter, distance, limits::turns});
        state.counters["turns"] = static_cast<double>(result.turns);
    }
}

// At 30 metres only the Radaiteran reaches, and its count of attacks makes every state new.
BENCHMARK_CAPTURE(battle, compiled_repeating, "", std::nullopt);
BENCHMARK_CAPTURE(battle, lua_repeating, "Lua", std::nullopt);
BENCHMARK_CAPTURE(battle, compiled_never_repeating, "", 30);
BENCHMARK_CAPTURE(battle, lua_never_repeating, "Lua", 30);

}  // namespace

int main(int count, char** words) {
    using enum warcast::testing::Bound;
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    return warcast::testing::Scoreboard(
               {{"States that repeat, turn by turn: Lua's time over compiled", "battle/lua_repeating",
                 "battle/compiled_repeating", at_most, 1.5},
                {"States that never repeat: Lua's time over compiled", "battle/lua_never_repeating",
                 "battle/compiled_never_repeating", at_most, 1.5}})
        .run(count, words);
}
