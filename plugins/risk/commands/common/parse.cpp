#include "commands/common/parse.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>
#include <string>

#include <fast_float/fast_float.h>

namespace risk {
namespace {

/// Takes "+1" and "10,000" too. A number too long to hold comes back as the nearest that fits.
std::optional<Troops> whole_number(std::string_view text) {
    text = trimmed(text);
    std::string digits(text.substr(text.starts_with('+') ? 1 : 0));
    const bool has_commas = std::erase(digits, ',') > 0;

    Troops number = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, number);
    if (digits.empty() || end != last || (has_commas && numeral(number).english() != text)) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return digits.starts_with('-') ? std::numeric_limits<Troops>::min()
                                       : std::numeric_limits<Troops>::max();
    }
    return number;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find(',', start) - start));
    }
    return parts;
}

Troops parse_number(const Message& what, std::string_view text, Troops least, Troops most) {
    const auto number = whole_number(text);
    if (!number || *number < least || *number > most) {
        throw Refusal(msg(number > most
                              ? translatable("{} must be a whole number from {} to {}; {} is over that limit")
                              : translatable("{} must be a whole number from {} to {}; {} is not"),
                          what, least, most, in_quotes(text)));
    }
    return *number;
}

Troops parse_troops(Side side, std::string_view text, const Limit& limit, Troops reserve) {
    const auto troops = whole_number(text);
    if (!troops && text.find('.') != text.npos && text.find_first_not_of("0123456789.") == text.npos) {
        throw Refusal(msg("write troops in digits alone, without the point in {}", in_quotes(text)));
    }
    if (side == Side::attacker && trimmed(text).find('+', 1) != text.npos) {
        throw Refusal(
            msg("only odds and hold take several stacks of attackers, such as {}", in_quotes(text)));
    }
    if (!troops || *troops < 1) {
        throw Refusal(side == Side::attacker
                          ? msg("attackers must be a whole number, 1 or more; {} is not", in_quotes(text))
                          : msg("defenders must be a whole number, 1 or more; {} is not", in_quotes(text)));
    }
    if (*troops <= reserve) {
        throw Refusal(msg("with a reserve of {}, {} leaves nobody to attack", reserve, in_quotes(text)));
    }
    if (*troops - reserve > limit.troops) {
        throw Refusal(msg(side == Side::attacker
                              ? translatable("{} attackers is over the limit of {} a side for {}")
                              : translatable("{} defenders is over the limit of {} a side for {}"),
                          in_quotes(text), limit.troops, looked_up(limit.work)));
    }
    return *troops - reserve;
}

void refuse_if_no_threat(Troops fighters, const Tactics& tactics) {
    if (tactics.stop_at && fighters + tactics.reserve <= *tactics.stop_at) {
        throw Refusal(msg("--stop-at {} ends the attack before it begins, with only {}",
                          std::to_string(*tactics.stop_at),
                          counted(fighters + tactics.reserve, Side::attacker)));
    }
}

double parse_chance(std::string_view text) {
    const bool per_cent = text.ends_with('%');
    std::string digits(trimmed(text.substr(0, text.size() - (per_cent ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    const char* const last = digits.data() + digits.size();
    const bool read = fast_float::from_chars(digits.data(), last, number).ptr == last;
    const double chance = per_cent ? number / 100 : number;
    if (read && chance > 0 && chance <= 1) {
        return chance;
    }
    const bool meant_per_cent = read && !per_cent && number > 1 && number <= 100;
    throw Refusal(
        meant_per_cent
            ? msg("--chance must be above 0 and up to 1, as 0.9 or 90%; {} is not. Did you mean {}%?",
                  in_quotes(text), numeral(digits))
            : msg("--chance must be above 0 and up to 1, as 0.9 or 90%; {} is not", in_quotes(text)));
}

Sides parse_sides(std::string_view flag, std::string_view text) {
    if (std::ranges::count(text, ',') >= max_dice) {
        throw Refusal(
            msg("{} lists at most {} dice; {} is over that limit", flag, max_dice, in_quotes(text)));
    }
    std::vector<int> list;
    for (const std::string_view sides : comma_separated(text)) {
        list.push_back(static_cast<int>(parse_number(flag, sides, 2, max_sides)));
    }
    return Sides(list);
}

int parse_die(std::string_view text, Side side, int sides) {
    const Troops face = whole_number(text).value_or(0);
    if (face < 1 || face > sides) {
        throw Refusal(
            side == Side::attacker
                ? msg("{} is no roll of the attacker's dice, which show 1 to {}", in_quotes(text), sides)
                : msg("{} is no roll of the defender's dice, which show 1 to {}", in_quotes(text), sides));
    }
    return static_cast<int>(face);
}

std::vector<std::string_view> split_dice(std::string_view text) {
    std::vector<std::string_view> dice;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(", /\t\r\n"), text.size());
        if (length > 0) {
            dice.push_back(text.substr(0, length));
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return dice;
}

const Preset& parse_preset(std::string_view name) {
    std::vector<std::string_view> known;
    for (const Preset& preset : presets) {
        if (preset.name == name) {
            return preset;
        }
        known.push_back(preset.name);
    }
    throw Refusal(msg("unknown rules {}; the presets are {}", in_quotes(name), joined(known, ", ")));
}

}  // namespace risk
