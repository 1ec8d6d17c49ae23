#include "commands/battle/prompts.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "commands/battle/dice.hpp"

namespace risk {
namespace {

using warcast::sdk::msg_as;

/// These words work in every language, so that a recorded run can be verified in any language.
bool means_retreat(std::string_view answer) {
    constexpr std::array<std::string_view, 8> words{"r",         "R",         "retreat",  "Retreat",
                                                    "retirarse", "Retirarse", "retirada", "Retirada"};
    return std::ranges::find(words, answer) != words.end();
}

bool means_undo(std::string_view answer) {
    constexpr std::array<std::string_view, 6> words{"u", "U", "undo", "Undo", "deshacer", "Deshacer"};
    return std::ranges::find(words, answer) != words.end();
}

/// "3", or "d8 d6 d6" where the order matters.
std::string dice_list(const Rules& rules, Side side, int dice) {
    if (!rules.sides(side).mixed()) {
        return std::to_string(dice);
    }
    std::string list;
    for (int die = 0; die < dice; ++die) {
        list += (die > 0 ? " d" : "d") + std::to_string(rules.sides(side, die));
    }
    return list;
}

/// "the defender's 2", or "Ana's 2"
Message dice_to_type(const Setup& setup, Side side, int dice) {
    const std::string list = dice_list(setup.rules, side, dice);
    if (setup.players.named(side)) {
        return msg_as("whose dice", "{}'s {}", setup.players.of(side), list);
    }
    return side == Side::attacker ? msg_as("whose dice", "the attacker's {}", list)
                                  : msg_as("whose dice", "the defender's {}", list);
}

Message standing_text(const Setup& setup, Forces forces, const Stage& odds) {
    const Message attackers = army(forces.attackers, setup.tactics.reserve);
    const Message defenders = counted(forces.defenders, Side::defender);
    if (setup.tactics.until > 0) {
        return msg("{} against {}: {} to wear them down to {} or fewer.", attackers, defenders,
                   percent(odds.worn_down, odds.out_of_reach), *setup.tactics.until);
    }
    const Message win = percent(odds.taken, odds.certain);
    return setup.players.named(Side::attacker)
               ? msg("{} against {}: {} for {} to win.", attackers, defenders, win, setup.players.attacker)
               : msg("{} against {}: {} to win.", attackers, defenders, win);
}

/// The dice on either side of the slash in `line`: at least one, and at most a full hand.
HandSizes divide_at_slash(std::string_view line, HandSizes full) {
    const auto count = [](std::string_view dice) { return static_cast<int>(split_dice(dice).size()); };
    const std::size_t slash = line.find('/');
    const HandSizes typed{count(line.substr(0, slash)), count(line.substr(slash + 1))};
    if (slash != line.rfind('/') || typed.defence < 1 || typed.defence > full.defence || typed.attack < 1 ||
        typed.attack > full.attack) {
        throw Refusal(
            msg("{} does not fit: type the defender's dice first (at most {}), then a slash, then the "
                "attacker's (at most {})",
                in_quotes(line), full.defence, full.attack));
    }
    return typed;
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

Troops ask_troops(const Session& session, const Setup& setup, Side side, const Limit& limit) {
    const bool attacker = side == Side::attacker;
    const Troops reserve = attacker ? setup.tactics.reserve : 0;
    const Message unnamed = attacker ? msg("Attacking troops: ") : msg("Defending troops: ");
    return ask_until_read(session,
                          setup.players.named(side) ? msg("{}'s troops: ", setup.players.of(side)) : unnamed,
                          attacker ? msg("the input ended before the number of attackers")
                                   : msg("the input ended before the number of defenders"),
                          [&](std::string_view line) { return parse_troops(side, line, limit, reserve); });
}

Roll Prompts::read_roll(std::string_view line, Forces forces) const {
    Dice dice(session_, setup_.rules, line);
    const HandSizes full = full_hands(setup_.rules, forces);
    if (syntax_ == StepSyntax::current && line.find('/') != std::string_view::npos) {
        const HandSizes typed = divide_at_slash(line, full);
        if (setup_.tactics.no_fewer_dice && typed.attack < typed.defence) {
            throw Refusal(
                msg("under --no-fewer-dice, the attacker rolls at least as many dice as the defender"));
        }
        return dice.roll(typed);
    }
    if (!line.empty() && static_cast<int>(dice.typed()) != full.defence + full.attack) {
        throw Refusal(
            msg("{} is not {} dice with spaces between them. To roll fewer, put a slash after the defender's",
                in_quotes(line), full.defence + full.attack));
    }
    return dice.roll(full);
}

Move Prompts::ask_move(Forces forces, Troops waves, const Stage& odds) const {
    const HandSizes full = full_hands(setup_.rules, forces);
    const Message prompt = verbatim("{}\n{}", standing_text(setup_, forces, odds),
                                    msg("Enter rolls, r retreats, u undoes, or type the dice ({} / {}): ",
                                        dice_to_type(setup_, Side::defender, full.defence),
                                        dice_to_type(setup_, Side::attacker, full.attack)));

    return ask_until_read(
        session_, prompt, msg("the input ended before the battle did"), [&](std::string_view line) -> Move {
            if (means_retreat(line)) {
                return {Move::Kind::retreat};
            }
            if (syntax_ == StepSyntax::current && means_undo(line)) {
                if (waves == 0) {
                    throw Refusal(msg("there is no wave to take back"));
                }
                return {Move::Kind::undo};
            }
            return {line.empty() ? Move::Kind::rolled : Move::Kind::typed, read_roll(line, forces)};
        });
}

bool Prompts::ask_undo() const {
    if (syntax_ == StepSyntax::release_1) {
        return false;
    }
    const auto line = session_.ask(session_.words(msg("That ends the battle. Enter accepts it, u undoes: ")));
    return line && means_undo(trimmed(*line));
}

}  // namespace risk
