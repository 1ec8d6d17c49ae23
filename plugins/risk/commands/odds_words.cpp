#include "commands/odds_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "commands/words.hpp"

namespace risk {

std::vector<Troops> usual_range(const Tally& left) { return {left.quantile(0.05), left.quantile(0.95)}; }

Message survivors_line(Side side, const Tally& left) {
    const auto range = usual_range(left);
    return msg(side == Side::attacker
                   ? translatable("Attackers left: {} on average, {} to {} in 90% of battles.")
                   : translatable("Defenders left: {} on average, {} to {} in 90% of battles."),
               average(left.mean()), range.front(), range.back());
}

std::string retreat_line(const Session& session, double chance, bool certain) {
    return chance > 0
               ? session.words(msg("The attacker retreats in {} of battles.", percent(chance, certain))) +
                     '\n'
               : "";
}

std::string stage_table(const Session& session, const StageHeadings& headings,
                        const std::vector<Message>& troops, const std::vector<Stage>& stages) {
    const auto line = [&](const std::array<Message, 4>& row) {
        constexpr std::array<std::size_t, 4> least_widths{3, 11, 7, 14};
        std::string text;
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += fmt::format("{}{:>{}}", i > 0 ? "  " : "", session.words(row[i]),
                                std::max(least_widths[i], width_of(session.words(headings[i]))));
        }
        return text + '\n';
    };
    std::string text = line(headings);
    for (std::size_t i = 0; i < stages.size(); ++i) {
        text += line({numeral(i + 1), troops[i], percent(stages[i].taken, stages[i].certain),
                      average(stages[i].attackers)});
    }
    return text;
}

std::string own_rules_lines(const Session& session, const Setup& setup, const Targets& targets) {
    if (same_dice(targets.territories)) {
        return "";
    }
    std::string text;
    for (std::size_t i = 0; i < targets.territories.size(); ++i) {
        if (const Rules& own = targets.territories[i].rules; own != setup.rules) {
            text += session.words(msg("Territory {}: {}.", i + 1, describe(own))) + '\n';
        }
    }
    return text;
}

}  // namespace risk
