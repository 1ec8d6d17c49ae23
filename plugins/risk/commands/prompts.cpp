#include "commands/prompts.hpp"

#include <fmt/core.h>

#include "commands/dice.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

template <class Read>
auto ask_until_read(const Session& session, const std::string& prompt, std::string_view wanted, Read read) {
    for (std::string complaint;;) {
        const auto line = session.ask(complaint + prompt);
        if (!line) {
            // Ctrl-C ends the input too, and only progress() tells the two apart.
            session.progress("Waiting for an answer", 0);
            throw Refusal(fmt::format("the input ended before {}", wanted));
        }
        try {
            return read(trimmed(*line));
        } catch (const Refusal& refusal) {
            complaint = fmt::format("Try again: {}.\n", refusal.what());
        }
    }
}

}  // namespace

Troops ask_troops(const Session& session, Side side, const Limit& limit, Troops reserve) {
    return ask_until_read(session, side == Side::attacker ? "Attacking troops: " : "Defending troops: ",
                          fmt::format("the number of {}s", name_of(side)),
                          [&](std::string_view line) { return parse_troops(side, line, limit, reserve); });
}

std::optional<Roll> ask_roll(const Session& session, const Rules& rules, Forces forces, const Stage& odds) {
    const int defence_dice = hand_size(forces.defenders, rules.defence_dice);
    const int attack_dice = hand_size(forces.attackers, rules.attack_dice);
    const std::string prompt = fmt::format(
        "{}: {} to win.\nEnter rolls, r retreats, or type the dice (the defender's {}, then the attacker's "
        "{}): ",
        versus(forces), percent(odds.taken, odds.certain), defence_dice, attack_dice);

    return ask_until_read(
        session, prompt, "the battle did", [&](std::string_view line) -> std::optional<Roll> {
            if (line == "r" || line == "R" || line == "retreat") {
                return std::nullopt;
            }
            Dice dice(session, rules, line);
            if (!line.empty() && static_cast<int>(dice.typed()) != defence_dice + attack_dice) {
                throw Refusal(fmt::format("{:?} is not {} dice with spaces between them", line,
                                          defence_dice + attack_dice));
            }
            return dice.roll(forces);
        });
}

}  // namespace risk
