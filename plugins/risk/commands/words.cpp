#include "commands/words.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

namespace risk {

std::string in_quotes(std::string_view text) { return fmt::format("{:?}", text); }

std::size_t width_of(std::string_view text) {
    const auto starts_a_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_a_character));
}

Message average(double number) {
    const Troops hundredths = std::llround(number * 100);
    return numeral(fmt::format("{}.{:02}", numeral(hundredths / 100).english(), hundredths % 100));
}

Message counted(Troops number, Side side) {
    return side == Side::attacker ? plural("{} attacker", "{} attackers", number)
                                  : plural("{} defender", "{} defenders", number);
}

Message percent(double chance, bool certain, int decimals) {
    const double least = std::pow(10, -decimals);
    if (100 * chance < least) {
        return numeral(certain ? "0%" : fmt::format("<{:.{}f}%", least, decimals));
    }
    if (100 * chance > 100 - least) {
        return numeral(certain ? "100%" : fmt::format(">{:.{}f}%", 100 - least, decimals));
    }
    return numeral(fmt::format("{:.{}f}%", 100 * chance, decimals));
}

Message describe(const Rules& rules) {
    std::vector<Message> items{
        rules.attack_sides == Sides(6) && rules.defence_sides == Sides(6)
            ? plural("{} die against {}", "{} dice against {}", rules.attack_dice, rules.defence_dice)
            : msg("{} against {}", fmt::format("{}d{}", rules.attack_dice, rules.attack_sides.most()),
                  fmt::format("{}d{}", rules.defence_dice, rules.defence_sides.most())),
        rules.ties == Side::attacker ? msg("ties to the attacker") : msg("ties to the defender")};
    if (rules.defence_highest != 0) {
        items.push_back(msg("{} on the defender's highest die", fmt::format("{:+}", rules.defence_highest)));
    }
    if (rules.defence_all != 0) {
        items.push_back(msg("{} on each defending die", fmt::format("{:+}", rules.defence_all)));
    }
    return joined(items, ", ");
}

}  // namespace risk
