#include "commands/prompts.hpp"

#include <algorithm>
#include <array>

#include "commands/dice.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

/// The same words serve in every language, since a run is played again from its answers by any reader.
bool means_retreat(std::string_view answer) {
    constexpr std::array<std::string_view, 8> words{"r",         "R",         "retreat",  "Retreat",
                                                    "retirarse", "Retirarse", "retirada", "Retirada"};
    return std::ranges::find(words, answer) != words.end();
}

template <class Read>
auto ask_until_read(const Session& session, const Message& prompt, const Message& unanswered, Read read) {
    for (Message question = prompt;;) {
        const auto line = session.ask(session.words(question));
        if (!line) {
            // Ctrl-C ends the input too, and only progress() tells the two apart.
            session.progress(translatable("Waiting for an answer"), 0);
            throw Refusal(unanswered);
        }
        try {
            return read(trimmed(*line));
        } catch (const Refusal& refusal) {
            question = verbatim("{}\n{}", msg("Try again: {}.", refusal.message()), prompt);
        }
    }
}

}  // namespace

Troops ask_troops(const Session& session, Side side, const Limit& limit, Troops reserve) {
    const bool attacker = side == Side::attacker;
    return ask_until_read(session, attacker ? msg("Attacking troops: ") : msg("Defending troops: "),
                          attacker ? msg("the input ended before the number of attackers")
                                   : msg("the input ended before the number of defenders"),
                          [&](std::string_view line) { return parse_troops(side, line, limit, reserve); });
}

std::optional<Roll> ask_roll(const Session& session, const Rules& rules, Forces forces, const Stage& odds) {
    const int defence_dice = hand_size(forces.defenders, rules.defence_dice);
    const int attack_dice = hand_size(forces.attackers, rules.attack_dice);
    const Message prompt = verbatim(
        "{}\n{}",
        msg("{} against {}: {} to win.", counted(forces.attackers, Side::attacker),
            counted(forces.defenders, Side::defender), percent(odds.taken, odds.certain)),
        msg("Enter rolls, r retreats, or type the dice (the defender's {}, then the attacker's {}): ",
            defence_dice, attack_dice));

    return ask_until_read(
        session, prompt, msg("the input ended before the battle did"),
        [&](std::string_view line) -> std::optional<Roll> {
            if (means_retreat(line)) {
                return std::nullopt;
            }
            Dice dice(session, rules, line);
            if (!line.empty() && static_cast<int>(dice.typed()) != defence_dice + attack_dice) {
                throw Refusal(msg("{} is not {} dice with spaces between them", in_quotes(line),
                                  defence_dice + attack_dice));
            }
            return dice.roll(forces);
        });
}

}  // namespace risk
