// Random races in Lua, and random maps for them.
#pragma once

#include <array>
#include <sstream>
#include <string>

#include <fmt/format.h>

#include "support/random_inputs.hpp"

namespace warcast::testing {

enum class Chance : bool { none, used };
enum class Effects : bool { none, used };

inline constexpr std::array script_races{"Ants", "Bees", "Crows"};

inline std::string any_of(const std::vector<std::string>& texts) {
    return texts[static_cast<std::size_t>(any_from(0, std::ssize(texts) - 1))];
}

inline std::string any_script_race() { return any_of({script_races.begin(), script_races.end()}); }

inline std::string now_and_then(const std::string& text) { return one_in(3) ? text : ""; }

/// It holds at most every second time, so that battles end.
inline std::string any_rare_condition(Chance chance) {
    return chance == Chance::used ? fmt::format("chance(1, {})", any_from(2, 5)) : "self.step == 0";
}

inline std::string any_condition(Chance chance) {
    return any_of({any_rare_condition(chance), "self.step == 1", "foe.health < 12", "foe.race == 'Ants'",
                   "2 * self.health < self.max_health"});
}

inline std::string any_take_turn(Chance chance, Effects effects) {
    const bool plain = effects == Effects::none;
    std::string body = fmt::format("self.step = (self.step + 1) % {}\n", any_from(2, 3));
    body += now_and_then("self.health = math.min(self.health + 1, self.max_health)\n");
    const std::string rarely = any_rare_condition(chance);
    body += now_and_then(fmt::format("if {} then return {} end\n", rarely,
                                     any_of({"miss()", "hold()", plain ? "miss()" : "miss({recoil = 3})"})));
    body +=
        now_and_then(fmt::format("if {} then return strike(2 * self.damage) end\n", any_condition(chance)));
    std::string more = now_and_then(fmt::format("poison = {}, ", any_from(1, 6)));
    more += now_and_then(fmt::format("recoil = {}, ", any_from(1, 6)));
    more += now_and_then(fmt::format("again = {}, ", any_rare_condition(chance)));
    const char* bonus = chance == Chance::used && one_in(2) ? " + roll(3)" : "";
    return body + fmt::format("return strike(self.damage{}, {{{}}})\n", bonus, plain ? "" : more);
}

inline std::string any_receive_blow(Chance chance, Effects effects) {
    std::string body = now_and_then("if self.shield == 1 then self.shield = 0 return 0 end\n");
    body += now_and_then(fmt::format("if {} then return blow // 2 end\n", any_condition(chance)));
    if (chance == Chance::used) {
        body += now_and_then("if chance(1, 4) then return 0, 'dodge' end\n");
    }
    if (effects == Effects::used) {
        body += now_and_then("if blow > 7 then return blow, {reflect = blow // 3} end\n");
    }
    return body + any_of({"return blow\n", "return blow - 1\n"});
}

inline std::string any_script(const char* name, Chance chance, Effects effects) {
    std::string script = fmt::format("return {{name = '{}', weapon = 'any', range = {{0, 9}},\n", name);
    script += fmt::format("counters = {{'step', 'shield'}}, health = {}, ", any_from(8, 30));
    script += fmt::format("damage = {},\n", any_from(6, 14));
    script += "take_turn = function(self, foe)\n" + any_take_turn(chance, effects) + "end,\n";
    script += "receive_blow = function(self, blow, foe)\n" + any_receive_blow(chance, effects) + "end,\n";
    const std::string rest = any_of({"", "self.shield = 1", "self.health = self.max_health",
                                     "self.max_health = self.max_health + 5 self.health = self.health + 5"});
    return script + "rest = function(self) " + rest + " end}\n";
}

/// Holds `script_races`. A failed property shows their text.
inline Roster any_scripts(Chance chance, Effects effects = Effects::used) {
    Roster roster = Roster::with_loaders_in({WARCAST_BUNDLED_PLUGINS});
    for (const char* name : script_races) {
        const std::string script = any_script(name, chance, effects);
        RC_LOG() << script;
        roster.load_script(fmt::format("{}.lua", name), script);
    }
    return roster;
}

/// A chain of villages with shortcuts, so that there is always a route. A failed property shows it.
inline std::string any_map_of_scripts(std::int64_t most_warriors) {
    const std::int64_t villages = any_from(3, 6);
    std::string text = fmt::format("1 -> {}\n", villages);
    for (std::int64_t village = 1; village <= villages; ++village) {
        const std::int64_t inhabitants = any_from(1, village == 1 ? most_warriors : most_warriors / 2);
        const std::string race = any_script_race();
        const std::string side = village == 1 ? "own" : any_of({"enemy", "enemy", "ally"});
        text += fmt::format("{} {} {} {}\n", village, inhabitants, race, side);
    }
    for (std::int64_t from = 1; from < villages; ++from) {
        for (std::int64_t to = from + 1; to <= villages; ++to) {
            if (to == from + 1 || one_in(2)) {
                text += fmt::format("{} {} {}\n", from, to, any_from(0, 6));
            }
        }
    }
    RC_LOG() << text;
    return text;
}

/// Checks a property on so many cases, which are the same on every run.
template <class Property>
void check_cases(int cases, Property property) {
    const rc::detail::TestParams params{.seed = 1, .maxSuccess = cases, .disableShrinking = true};
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace warcast::testing
