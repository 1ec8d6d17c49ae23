#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <warcast/plugin/library.hpp>

namespace warcast {

enum class Action : std::uint8_t { strike = WARCAST_STRIKE, miss = WARCAST_MISS, hold = WARCAST_HOLD };

/// What a unit did with its turn.
struct Deed {
    Action action = Action::hold;
    std::int64_t blow = 0;
    const char* note = nullptr;  ///< null, or valid as long as the race is
};

/// The facts that a user may override.
enum class Fact : std::uint8_t { health, damage, min_range, max_range };

/// A race of a loaded plugin. Every answer of its hooks is checked: a wrong one throws PluginError.
class Race {
public:
    /// Throws PluginError if the table is incomplete or its facts make no sense.
    Race(std::shared_ptr<const Library> library, const warcast_race& table);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::vector<std::string>& aliases() const { return aliases_; }
    [[nodiscard]] const warcast_facts& facts() const { return facts_; }
    [[nodiscard]] const Library& library() const { return *library_; }
    [[nodiscard]] Race with(Fact fact, std::int64_t value) const;

    Deed take_turn(warcast_unit& unit) const;
    /// Returns the damage taken. Health stops at 0.
    std::int64_t receive_blow(warcast_unit& unit, std::int64_t blow) const;
    void rest(warcast_unit& unit) const;

private:
    warcast_hook_out call(warcast_hook hook, const char* hook_name, warcast_unit& unit,
                          std::int64_t blow) const;

    std::shared_ptr<const Library> library_;
    const warcast_race* table_;
    warcast_facts facts_{};
    std::string name_;
    std::vector<std::string> aliases_;
};

}  // namespace warcast
