#include "commands/common/words.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace risk {
namespace {

/// "3d6", or "1d8+2d6"
std::string dice_notation(const Sides& sides, int dice) {
    std::string text;
    for (int first = 0, end = 1; end <= dice; ++end) {
        if (end == dice || sides.of(end) != sides.of(first)) {
            text += fmt::format("{}{}d{}", first > 0 ? "+" : "", end - first, sides.of(first));
            first = end;
        }
    }
    return text;
}

}  // namespace

std::string in_quotes(std::string_view text) { return fmt::format("{:?}", text); }

std::size_t width_of(std::string_view text) {
    const auto starts_a_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_a_character));
}

// Adding 0 turns a negative zero into a plain one.
double to_hundredths(double number) { return std::round(number * 100) / 100 + 0.0; }

Message counted(Troops number, Side side) {
    return side == Side::attacker ? plural("{} attacker", "{} attackers", number)
                                  : plural("{} defender", "{} defenders", number);
}

Message army(Troops fighters, Troops reserve) {
    return reserve > 0 ? msg("{} attackers ({} fighting)", fighters + reserve, fighters)
                       : counted(fighters, Side::attacker);
}

Message army(std::span<const Troops> stacks, Troops reserve) {
    const Message all =
        army(std::accumulate(stacks.begin(), stacks.end(), Troops{0}), reserve * std::ssize(stacks));
    return stacks.size() == 1 ? all : msg("{} in {} stacks", all, stacks.size());
}

Message describe(const Rules& rules) {
    std::vector<Message> items{
        rules.attack_sides == Sides(6) && rules.defence_sides == Sides(6)
            ? plural("{} die against {}", "{} dice against {}", rules.attack_dice, rules.defence_dice)
            : msg("{} against {}", dice_notation(rules.attack_sides, rules.attack_dice),
                  dice_notation(rules.defence_sides, rules.defence_dice)),
        rules.ties == Side::attacker ? msg("ties to the attacker") : msg("ties to the defender")};
    for (const auto& [phrase, added] :
         {std::pair{translatable("{} on the attacker's highest die"), rules.attack_highest},
          std::pair{translatable("{} on the attacker's lowest die"), rules.attack_lowest},
          std::pair{translatable("{} on each attacking die"), rules.attack_all},
          std::pair{translatable("{} on the defender's highest die"), rules.defence_highest},
          std::pair{translatable("{} on the defender's lowest die"), rules.defence_lowest},
          std::pair{translatable("{} on each defending die"), rules.defence_all}}) {
        if (added != 0) {
            items.push_back(msg(phrase, fmt::format("{:+}", added)));
        }
    }
    return joined(items, ", ");
}

std::vector<Message> describe(const Tactics& tactics) {
    std::vector<Message> items;
    if (tactics.reserve > 0) {
        items.push_back(msg("{} in reserve", tactics.reserve));
    }
    if (tactics.stop_at) {
        items.push_back(plural("retreat at {} troop", "retreat at {} troops", *tactics.stop_at));
    }
    if (tactics.waves) {
        items.push_back(plural("retreat after {} wave", "retreat after {} waves", *tactics.waves));
    }
    if (tactics.until) {
        items.push_back(plural("until {} defender is left", "until {} defenders are left", *tactics.until));
    }
    if (tactics.no_fewer_dice) {
        items.push_back(msg("no attack with fewer dice"));
    }
    if (tactics.move_in) {
        items.push_back(plural("at most {} moves in", "at most {} move in", *tactics.move_in));
    }
    return items;
}

}  // namespace risk
