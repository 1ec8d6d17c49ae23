#include <array>

#include <warcast/base/limits.hpp>
#include <warcast/events/event.hpp>

namespace warcast {

std::string_view name_of(Side side) { return side == Side::ours ? "ours" : "theirs"; }

std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"victory", "defeat", "stalemate", "unreachable"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, 3> names{"strike", "miss", "hold"};
    return names.at(static_cast<std::size_t>(action));
}

std::int64_t span_of(const Event& event) {
    const auto* repeat = std::get_if<event::Repeat>(&event);
    return repeat == nullptr ? 1 : checked_product(repeat->length, repeat->times);
}

void advance(Event& event, const event::Repeat& repeat, std::int64_t copies) {
    const auto shift = [&](std::int64_t& unit, Side side) {
        unit = checked_sum(unit, checked_product(copies, repeat.stride(side)));
    };
    if (auto* turn = std::get_if<event::Turn>(&event)) {
        shift(turn->unit, turn->side);
        if (turn->reaches_target()) {
            shift(turn->target, opposite(turn->side));
        }
    } else if (auto* faint = std::get_if<event::Faint>(&event)) {
        shift(faint->unit, faint->side);
    }
}

}  // namespace warcast
