// Races in C++. A race is a struct that derives from Warrior: see docs/plugins.md.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <type_traits>

#include "race.h"

namespace warcast::sdk {

/// Metres, both ends included.
struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct Facts {
    const char* name = nullptr;
    std::array<const char*, 8> aliases{};
    const char* weapon = "";
    std::int64_t health = 0;
    std::int64_t damage = 0;
    Range range;
};

/// What a unit does on its turn. A note is a string literal that gives the reason.
struct Turn {
    std::int32_t action;
    std::int64_t blow;
    const char* note;
};

constexpr Turn strike(std::int64_t blow, const char* note = nullptr) { return {WARCAST_STRIKE, blow, note}; }
constexpr Turn miss(const char* note = nullptr) { return {WARCAST_MISS, 0, note}; }
constexpr Turn hold(const char* note = nullptr) { return {WARCAST_HOLD, 0, note}; }

/// The base of a race, which adds `base_facts`, `take_turn`, and up to six std::int64_t that start at 0.
/// It may replace the two hooks here.
struct Warrior {
    std::int64_t health;
    std::int64_t max_health;

    /// Returns the damage taken, which the host subtracts from `health`.
    static std::int64_t receive_blow(const Facts& /*facts*/, std::int64_t blow) { return blow; }
    static void rest(const Facts& /*facts*/) {}
};

template <class R>
concept Race = std::derived_from<R, Warrior>;

/// A unit as it enters its first battle, for a race's own tests.
template <Race R>
constexpr R fresh() {
    R unit{};
    unit.health = unit.max_health = R::base_facts.health;
    return unit;
}

// Internal: all that this namespace holds.
namespace detail {

template <auto>
struct Constant {};

template <class R>
concept DefaultBlow = std::same_as<Constant<&R::receive_blow>, Constant<&Warrior::receive_blow>>;
template <class R>
concept DefaultRest = std::same_as<Constant<&R::rest>, Constant<&Warrior::rest>>;

template <class Pointer>
concept FunctionPointer =
    std::is_member_function_pointer_v<Pointer> || std::is_function_v<std::remove_pointer_t<Pointer>>;

// C++ cannot list a struct's members, so each likely misspelling is asked for by name.
#define WARCAST_REFUSE_NAME(inherited, hook, name) \
    static_assert(!(inherited && requires {        \
        { &R::name } -> FunctionPointer;           \
    }), "warcast never calls " #name ": rename it " #hook ", or make it private if it is no hook")
#define WARCAST_NOT_BLOW(name) WARCAST_REFUSE_NAME(DefaultBlow<R>, receive_blow, name)
#define WARCAST_NOT_REST(name) WARCAST_REFUSE_NAME(DefaultRest<R>, rest, name)

/// Stops the build if a hook cannot be called, or if it is missing and a public function nearly has its name.
template <Race R>
struct HookCheck {
    static_assert(
        requires(R unit, const Facts facts) {
            { unit.take_turn(facts) } -> std::convertible_to<Turn>;
        }, "a race needs a public `Turn take_turn(const Facts& facts)`");
    static_assert(
        requires(R unit, const Facts facts, const std::int64_t blow) {
            { unit.receive_blow(facts, blow) } -> std::convertible_to<std::int64_t>;
            requires !std::same_as<decltype(unit.receive_blow(facts, blow)), bool>;
        }, "the hook must be a public `std::int64_t receive_blow(const Facts& facts, std::int64_t blow)`");
    static_assert(
        requires(R unit, const Facts facts) { unit.rest(facts); },
        "the hook must be a public `void rest(const Facts& facts)`");

    WARCAST_NOT_BLOW(recieve_blow);
    WARCAST_NOT_BLOW(recive_blow);
    WARCAST_NOT_BLOW(receve_blow);
    WARCAST_NOT_BLOW(reveive_blow);
    WARCAST_NOT_BLOW(receiv_blow);
    WARCAST_NOT_BLOW(recieveBlow);
    WARCAST_NOT_BLOW(reciveBlow);
    WARCAST_NOT_BLOW(receiveBlow);
    WARCAST_NOT_BLOW(ReceiveBlow);
    WARCAST_NOT_BLOW(RecieveBlow);
    WARCAST_NOT_BLOW(Receive_blow);
    WARCAST_NOT_BLOW(Receive_Blow);
    WARCAST_NOT_BLOW(receive_Blow);
    WARCAST_NOT_BLOW(RECEIVE_BLOW);
    WARCAST_NOT_BLOW(receiveblow);
    WARCAST_NOT_BLOW(receive_blows);
    WARCAST_NOT_BLOW(receives_blow);
    WARCAST_NOT_BLOW(receive_bow);
    WARCAST_NOT_BLOW(receive_blwo);
    WARCAST_NOT_BLOW(receive_bolw);
    WARCAST_NOT_BLOW(receive_below);
    WARCAST_NOT_BLOW(receive_blw);
    WARCAST_NOT_BLOW(recibe_blow);
    WARCAST_NOT_REST(Rest);
    WARCAST_NOT_REST(REST);
    WARCAST_NOT_REST(rset);
    WARCAST_NOT_REST(rets);
    WARCAST_NOT_REST(resst);
    WARCAST_NOT_REST(restt);
};

#undef WARCAST_NOT_REST
#undef WARCAST_NOT_BLOW
#undef WARCAST_REFUSE_NAME

/// Presents R as the C ABI wants it.
template <Race R>
class RaceTable : HookCheck<R> {
    static_assert(sizeof(R) <= sizeof(warcast_unit), "a race has room for six std::int64_t of its own");
    static_assert(std::has_unique_object_representations_v<R>,
                  "units are compared as bytes: make every member a std::int64_t");
    static_assert(std::bit_cast<std::array<char, sizeof(R)>>(R{}) == std::array<char, sizeof(R)>{},
                  "every member starts at 0: the host never runs an initializer");
    static_assert(R::base_facts.aliases.back() == nullptr, "a race has at most seven aliases");

    template <class Hook>
    static warcast_status call(const warcast_hook_in* in, warcast_hook_out* out, Hook hook) noexcept {
        try {
            Facts facts = R::base_facts;
            facts.health = in->facts->health;
            facts.damage = in->facts->damage;
            facts.range = {in->facts->min_range, in->facts->max_range};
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

    static warcast_status take_turn(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [out](R& unit, const Facts& facts) {
            const Turn turn = unit.take_turn(facts);
            out->action = turn.action;
            out->blow = turn.blow;
            out->note = turn.note;
        });
    }

    static warcast_status receive_blow(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [in, out](R& unit, const Facts& facts) {
            out->damage = unit.receive_blow(facts, in->blow);
        });
    }

    static warcast_status rest(const warcast_hook_in* in, warcast_hook_out* out) noexcept {
        return call(in, out, [](R& unit, const Facts& facts) { unit.rest(facts); });
    }

    static constexpr warcast_facts c_facts{
        sizeof(warcast_facts), R::base_facts.name,   R::base_facts.aliases.data(), R::base_facts.weapon,
        R::base_facts.health,  R::base_facts.damage, R::base_facts.range.min,      R::base_facts.range.max};

public:
    static constexpr warcast_race race{sizeof(warcast_race), &c_facts, take_turn, receive_blow, rest};
};

}  // namespace detail
}  // namespace warcast::sdk
