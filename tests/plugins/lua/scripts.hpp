#pragma once

#include <string>

#include <warcast/plugin/roster.hpp>

namespace warcast::testing {

/// A race whose parts each stand on a line of their own: 1 for `before`, 4 for `keys` and 6 for `turn`.
struct ScriptParts {
    std::string turn = "return hold()";
    std::string before;
    std::string keys;

    [[nodiscard]] std::string source() const {
        return before + "\nreturn {\n  name = 'Elf', health = 50, damage = 10, range = {0, 9}, " +
               "counters = {'rage'}, settings = {luck = 3, mood = {'calm', 'wild'}},\n" + keys +
               "\n  take_turn = function(self, foe)\n" + turn + "\n  end,\n}\n";
    }
};

inline Roster roster_with(const std::string& source) {
    Roster roster = Roster::with_loaders_in({WARCAST_BUNDLED_PLUGINS});
    roster.load_script("elf.lua", source);
    return roster;
}

inline constexpr warcast_unit fresh_elf{.health = 50, .max_health = 50};

}  // namespace warcast::testing
