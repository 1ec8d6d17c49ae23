// Internal.
#pragma once

#include <type_traits>

#include "warrior.hpp"

namespace warcast::sdk::detail {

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
    static_assert(!((inherited) && requires {      \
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
            requires std::convertible_to<decltype(unit.receive_blow(facts, blow)), std::int64_t> ||
                         std::same_as<decltype(unit.receive_blow(facts, blow)), Hurt>;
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

}  // namespace warcast::sdk::detail
