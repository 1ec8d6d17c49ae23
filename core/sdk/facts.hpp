// What a race in C++ declares, and what its hooks are told.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "race.h"

namespace warcast::sdk {

/// Metres, both ends included.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct Choice {
    std::string_view name = {};  ///< a literal
    const char* help = "";
};

/// A whole number, or else choices of which the first is the default. Declare it `static constexpr`, and list
/// it in the race's facts.
struct Setting {
    const char* name = nullptr;
    std::int64_t value = 0;
    const char* help = "";
    std::array<Choice, 8> choices{};
};

/// Up to eight settings, written as `{&one, &another}`.
struct SettingList {
    constexpr SettingList() = default;
    constexpr SettingList(std::initializer_list<const Setting*> settings) {
        for (const Setting* setting : settings) {
            items.at(count++) = setting;
        }
    }

    std::array<const Setting*, 8> items{};
    std::size_t count =
        0;  ///< kept, since under UBSan g++ cannot compare an address with null as it compiles
};

struct Facts {
    const char* name = nullptr;
    std::array<const char*, 8> aliases{};
    const char* weapon = "";
    std::int64_t health = 0;
    std::int64_t damage = 0;
    Range range;
    SettingList settings{};

    /// Internal. Null in `base_facts`, whose settings have their defaults, and which has no foe and no dice.
    const warcast_hook_in* call = nullptr;

    /// A setting's value in force.
    [[nodiscard]] std::int64_t number(const Setting& setting) const {
#pragma GCC unroll 8  // so that the compiler works out the place
        for (std::size_t place = 0; place < settings.items.size(); ++place) {
            if (settings.items[place] == &setting) {
                return call == nullptr ? setting.value : call->settings[place];
            }
        }
        throw std::logic_error("a setting is missing from the race's facts");
    }

    [[nodiscard]] std::string_view choice(const Setting& setting) const {
        return setting.choices[static_cast<std::size_t>(number(setting))].name;
    }

    /// As in race.h.
    [[nodiscard]] const warcast_foe& foe() const { return *host().foe(call); }
    [[nodiscard]] bool chance(std::int64_t n, std::int64_t d) const { return host().chance(call, n, d) != 0; }
    [[nodiscard]] std::int64_t roll(std::int64_t sides) const { return host().roll(call, sides); }

    /// The sum of `count` dice, as roll_sum in race.h.
    [[nodiscard]] std::int64_t roll(std::int64_t sides, std::int64_t count) const {
        if (host().size <= offsetof(warcast_hook_in, roll_sum)) {
            throw std::runtime_error("roll(sides, count) needs a newer warcast");
        }
        return call->roll_sum(call, sides, count);
    }

private:
    [[nodiscard]] const warcast_hook_in& host() const {
        if (call == nullptr) {
            throw std::logic_error("the foe and the dice need a battle, in a warcast that has them");
        }
        return *call;
    }
};

}  // namespace warcast::sdk
