#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <warcast/plugin/dice.hpp>
#include <warcast/plugin/library.hpp>
#include <warcast/plugin/setting.hpp>

namespace warcast {

enum class Action : std::uint8_t { strike = WARCAST_STRIKE, miss = WARCAST_MISS, hold = WARCAST_HOLD };

/// What a unit did with its turn.
struct Deed {
    Action action = Action::hold;
    std::int64_t blow = 0;
    const char* note = nullptr;  ///< null, or valid as long as the race is

    // Effects, as in sdk/race.h.
    std::int64_t poison = 0;
    std::int64_t recoil = 0;
    bool again = false;
};

/// What a blow did.
struct Wound {
    std::int64_t damage = 0;
    std::int64_t health = 0;  ///< of the unit struck, afterwards; 0 if it fainted
    std::int64_t reflect = 0;
    std::int64_t healed = 0;  ///< what its hook added to its health first; may be below 0
    std::int64_t poison = 0;  ///< its poison afterwards, if the blow made that stronger
    const char* note = nullptr;
};

class Race;

/// Internal. What a hook may ask the host for. Any of it may be null.
struct Scene {
    Dice* dice = nullptr;
    const Race* foe_race = nullptr;
    const warcast_unit* foe = nullptr;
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

    [[nodiscard]] const std::vector<Setting>& settings() const { return settings_; }

    /// With one of its settings as a user types it. Throws InputError.
    [[nodiscard]] Race with_setting(std::string_view name, std::string_view value) const;

    Deed take_turn(warcast_unit& unit) const { return take_turn(unit, {}); }
    /// Returns the damage taken. Health stops at 0.
    std::int64_t receive_blow(warcast_unit& unit, std::int64_t blow) const {
        return receive_blow(unit, blow, {}).damage;
    }
    void rest(warcast_unit& unit) const;

    /// Internal. Both throw NeedsDice if the hook rolls and the scene has none.
    Deed take_turn(warcast_unit& unit, const Scene& scene) const;
    Wound receive_blow(warcast_unit& unit, std::int64_t blow, const Scene& scene) const;

private:
    warcast_hook_out call(warcast_hook hook, const char* hook_name, warcast_unit& unit, std::int64_t blow,
                          const Scene* scene) const;
    [[noreturn]] void refuse_answer(const char* hook_name, warcast_status status,
                                    const warcast_hook_out& out) const;
    [[noreturn]] void refuse_amount(const char* hook_name, const warcast_hook_out& out) const;

    std::shared_ptr<const Library> library_;
    const warcast_race* table_;
    warcast_facts facts_{};
    std::string name_;
    std::vector<std::string> aliases_;
    const void* context_ = nullptr;
    std::vector<Setting> settings_;
    std::vector<std::int64_t> setting_values_;  // as hooks are handed them
};

}  // namespace warcast
