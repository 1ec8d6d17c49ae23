// Races in C++. A race is a struct that derives from Warrior: see docs/plugins.md.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <exception>
#include <string>
#include <type_traits>

#include "hook_check.hpp"
#include "warrior.hpp"

// Internal, all of it.
namespace warcast::sdk::detail {

/// Presents the settings of some facts as the C ABI wants them.
struct SettingTables {
    static constexpr std::size_t most = 8;

    explicit constexpr SettingTables(const Facts& facts) {
        for (std::size_t place = 0; place < facts.settings.count; ++place) {
            const Setting& setting = *facts.settings.items[place];
            for (std::size_t choice = 0; choice < most && !setting.choices[choice].name.empty(); ++choice) {
                names[place][choice] =
                    setting.choices[choice].name.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
                helps[place][choice] = setting.choices[choice].help;
            }
            const bool is_number = setting.choices[0].name.empty();
            tables[place] = {sizeof(warcast_setting),
                             setting.name,
                             setting.help,
                             setting.value,
                             is_number ? nullptr : names[place].data(),
                             is_number ? nullptr : helps[place].data()};
            list[place] = &tables[place];
        }
    }

    std::array<std::array<const char*, most + 1>, most> names{};
    std::array<std::array<const char*, most + 1>, most> helps{};
    std::array<warcast_setting, most> tables{};
    std::array<const warcast_setting*, most + 1> list{};
};

/// Presents R as the C ABI wants it.
template <Race R>
class RaceTable : HookCheck<R> {
    static_assert(sizeof(R) <= sizeof(warcast_unit), "a race has room for six std::int64_t of its own");
    static_assert(std::has_unique_object_representations_v<R>,
                  "units are compared as bytes: make every member a std::int64_t");
    static_assert(std::bit_cast<std::array<char, sizeof(R)>>(R{}) == std::array<char, sizeof(R)>{},
                  "every member starts at 0: the host never runs an initializer");
    static_assert(R::base_facts.aliases.back() == nullptr, "a race has at most seven aliases");

    /// The first release's host lends nothing, and has no room for effects.
    static bool is_modern(const warcast_hook_in* in) {
        return in->size >= offsetof(warcast_hook_in, roll) + sizeof in->roll;
    }

    template <class Hook>
    static warcast_status call(const warcast_hook_in* in, warcast_hook_out* out, Hook hook) noexcept {
        try {
            Facts facts = R::base_facts;
            facts.health = in->facts->health;
            facts.damage = in->facts->damage;
            facts.range = {in->facts->min_range, in->facts->max_range};
            facts.call = is_modern(in) ? in : nullptr;
            R unit;
            std::memcpy(static_cast<void*>(&unit), out->unit, sizeof unit);
            hook(unit, facts);
            std::memcpy(out->unit, &unit, sizeof unit);
            return WARCAST_OK;
        } catch (const std::exception& error) {
            thread_local std::string cause;
            cause = error.what();
            out->error = cause.c_str();
        } catch (...) {
            out->error = "it threw something that is no std::exception";
        }
        return WARCAST_FAILED;
    }

    static void require_room_for_effects(const warcast_hook_in* in) {
        if (!is_modern(in)) {
            throw std::runtime_error("its effects need a newer warcast");
        }
    }

    static warcast_status take_turn(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [in, out](R& unit, const Facts& facts) {
            const Turn turn = unit.take_turn(facts);
            out->action = turn.action;
            out->blow = turn.blow;
            out->note = turn.note;
            if (turn.poison != 0 || turn.recoil != 0 || turn.again) {
                require_room_for_effects(in);
                out->poison = turn.poison;
                out->recoil = turn.recoil;
                out->again = turn.again ? 1 : 0;
            }
        });
    }

    static warcast_status receive_blow(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [in, out](R& unit, const Facts& facts) {
            if constexpr (std::same_as<decltype(unit.receive_blow(facts, in->blow)), Hurt>) {
                const Hurt hurt = unit.receive_blow(facts, in->blow);
                out->damage = hurt.damage;
                if (hurt.reflect != 0 || is_modern(in)) {
                    require_room_for_effects(in);
                    out->reflect = hurt.reflect;
                    out->damage_note = hurt.note;
                }
            } else {
                out->damage = unit.receive_blow(facts, in->blow);
            }
        });
    }

    static warcast_status rest(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [](R& unit, const Facts& facts) { unit.rest(facts); });
    }

    static constexpr warcast_facts c_facts{
        sizeof(warcast_facts), R::base_facts.name,   R::base_facts.aliases.data(), R::base_facts.weapon,
        R::base_facts.health,  R::base_facts.damage, R::base_facts.range.min,      R::base_facts.range.max};
    static constexpr SettingTables c_settings{R::base_facts};

public:
    static constexpr warcast_race race{
        sizeof(warcast_race), &c_facts, take_turn, receive_blow, rest, nullptr, c_settings.list.data()};
};

}  // namespace warcast::sdk::detail
