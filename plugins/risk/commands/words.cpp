#include "commands/words.hpp"

#include <cmath>

#include <fmt/core.h>

namespace risk {

std::string grouped(Troops number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string average(double number) {
    const Troops hundredths = std::llround(number * 100);
    return fmt::format("{}.{:02}", grouped(hundredths / 100), hundredths % 100);
}

std::string counted(Troops number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string versus(Forces forces) {
    return fmt::format("{} against {}", counted(forces.attackers, "attacker"),
                       counted(forces.defenders, "defender"));
}

std::string percent(double chance, bool certain, int decimals) {
    const double least = std::pow(10, -decimals);
    if (100 * chance < least) {
        return certain ? "0%" : fmt::format("<{:.{}f}%", least, decimals);
    }
    if (100 * chance > 100 - least) {
        return certain ? "100%" : fmt::format(">{:.{}f}%", 100 - least, decimals);
    }
    return fmt::format("{:.{}f}%", 100 * chance, decimals);
}

std::string describe(const Rules& rules) {
    std::string words = rules.attack_sides == 6 && rules.defence_sides == 6
                            ? fmt::format("{} {} against {}", rules.attack_dice,
                                          rules.attack_dice == 1 ? "die" : "dice", rules.defence_dice)
                            : fmt::format("{}d{} against {}d{}", rules.attack_dice, rules.attack_sides,
                                          rules.defence_dice, rules.defence_sides);
    words += fmt::format(", ties to the {}", name_of(rules.ties));
    if (rules.defence_highest != 0) {
        words += fmt::format(", {:+} on the defender's highest die", rules.defence_highest);
    }
    if (rules.defence_all != 0) {
        words += fmt::format(", {:+} on each defending die", rules.defence_all);
    }
    return words;
}

}  // namespace risk
