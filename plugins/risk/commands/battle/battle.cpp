#include <algorithm>
#include <cstdint>
#include <optional>

#include "commands/battle/battle_log.hpp"
#include "commands/battle/dice.hpp"
#include "commands/battle/prompts.hpp"
#include "commands/commands.hpp"
#include "commands/common/break_off.hpp"
#include "commands/common/territories.hpp"

namespace risk {
namespace {

/// The log stores an option under its name, even if its alias was typed. So a stored "--step" marks a run of
/// release 1, whose typed lines must be parsed as that release did.
constexpr warcast::sdk::Option step_option{
    .name = "--step-by-step",
    .help = translatable(
        "Play at a table: see the odds before each wave, then roll, type real dice, undo or retreat"),
    .alias = "--step"};

std::optional<StepSyntax> step_syntax(const Session& session) {
    if (session.has(step_option.name)) {
        return StepSyntax::current;
    }
    return session.has(step_option.alias) ? std::optional(StepSyntax::release_1) : std::nullopt;
}

void refuse_clashes(const Session& session) {
    refuse_together(session, "--balanced", "--rolls", msg("a blitz draws its result and rolls no dice"));
    if (!step_syntax(session)) {
        return;
    }
    const auto refuse = [](const char* flag, const char* other, const Message& reason) {
        throw Refusal(msg("{} and {} do not combine: {}", flag, other, reason));
    };
    if (session.has("--balanced")) {
        refuse("--balanced", "--step", msg("a blitz draws its result and has no waves"));
    }
    if (session.has("--rolls")) {
        refuse("--step", "--rolls", msg("type each wave's dice when it asks for them"));
    }
}

/// A territory that has dice of its own, as in "3:capital", puts them in `setup`.
Forces read_forces(const Session& session, Setup& setup) {
    const Limit& limit = setup.mode == Mode::balanced ? odds_limit : rolled_limit;
    const auto attackers = session.value("ATTACKERS");
    const auto defenders = session.value("DEFENDERS");

    Forces forces;
    if (attackers) {
        forces.attackers = parse_troops(Side::attacker, *attackers, limit, setup.tactics.reserve);
    }
    const Territory territory =
        defenders ? read_territory(session, *defenders, setup.rules, limit)
                  : Territory{ask_troops(session, setup, Side::defender, limit), setup.rules};
    forces.defenders = territory.defenders;
    setup.by_default = setup.by_default && territory.rules == setup.rules;
    setup.rules = territory.rules;
    if (!attackers) {
        forces.attackers = ask_troops(session, setup, Side::attacker, limit);
    }
    return forces;
}

Forces draw_outcome(const Session& session, const Outcomes& outcomes) {
    constexpr std::uint64_t lots = std::uint64_t{1} << 53;
    double lot = static_cast<double>(session.roll(lots)) / lots;
    const std::vector<Outcome> line = outcomes.line();
    auto drawn = line.begin();
    while (drawn + 1 != line.end() && (lot -= drawn->chance) > 0) {
        ++drawn;
    }
    return drawn->left;
}

Forces roll_to_the_end(const Session& session, const Setup& setup, Forces start, Dice& dice,
                       BattleLog& battle_log) {
    const Progress progress = progress_of(session, translatable("Rolling"));
    const auto lost = [](Troops left, Troops all) {
        return 1 - static_cast<double>(left) / static_cast<double>(all);
    };
    Forces forces = start;
    for (Troops waves = 0; !forces.decided() && !setup.tactics.breaks_off(setup.rules, forces, waves);
         ++waves) {
        progress(std::max(lost(forces.attackers, start.attackers), lost(forces.defenders, start.defenders)));
        const bool was_typed = dice.typed() > 0 && !dice.ran_out();
        const Roll roll = dice.roll(full_hands(setup.rules, forces));
        if (was_typed && dice.ran_out()) {
            battle_log.rolls_ran_out(dice.typed());
        }
        forces = battle_log.fight(forces, roll);
    }
    return forces;
}

/// The odds of a battle that stands at `forces` after `waves`.
Forecast odds_of(const Setup& setup, Forces forces, Troops waves, const Progress& progress = {}) {
    Tactics tactics = setup.tactics;
    if (tactics.waves) {
        *tactics.waves -= waves;
    }
    return Assault({{forces.defenders, setup.rules}}, setup.mode, tactics)
        .forecast(forces.attackers, progress);
}

/// The player rolls, types, takes back or calls off each wave. Returns the forces that are left.
Forces play_step_by_step(const Setup& setup, Forces start, const Prompts& prompts, BattleLog& battle_log) {
    std::vector<PlayedWave> standing;
    for (Move move;;) {
        const Forces forces = standing.empty() ? start : standing.back().left;
        const Troops waves = std::ssize(standing);
        if (!forces.decided() && !setup.tactics.breaks_off(setup.rules, forces, waves)) {
            move = prompts.ask_move(forces, waves, odds_of(setup, forces, waves).stages.front());
        } else if (move.kind == Move::Kind::typed && prompts.ask_undo()) {
            // The last dice can be mistyped like any others.
            move.kind = Move::Kind::undo;
        } else {
            return forces;
        }

        if (move.kind == Move::Kind::retreat) {
            return forces;
        }
        if (move.kind == Move::Kind::undo) {
            standing.pop_back();
            battle_log.undo(standing);
        } else {
            standing.push_back({move.roll, battle_log.fight(forces, move.roll)});
        }
    }
}

/// The wave that a player who retreats from `forces` leaves unfought: its dice, and the chance from there on.
Json next_wave_json(const Setup& setup, Forces forces, Troops waves) {
    const auto sides = [&](Side side, int dice) {
        Json list = Json::array();
        for (int die = 0; die < dice; ++die) {
            list.push_back(setup.rules.sides(side, die));
        }
        return list;
    };
    const HandSizes full = full_hands(setup.rules, forces);
    const Stage odds = odds_of(setup, forces, waves).stages.front();
    Json next = {{"win", odds.taken},
                 {"attack", sides(Side::attacker, full.attack)},
                 {"defence", sides(Side::defender, full.defence)},
                 {"certain", odds.certain}};
    if (setup.tactics.until) {
        next["worn_down"] = odds.worn_down;
    }
    return next;
}

/// Adds to a battle's answer what the attacker could still do.
Json with_prospects(Json answer, const Setup& setup, Forces left) {
    const auto waves = answer["waves"].get<Troops>();
    if (!left.decided() && !setup.tactics.breaks_off(setup.rules, left, waves)) {
        answer["next_wave"] = next_wave_json(setup, left, waves);
    }
    // As in a chain, a garrison stays in the territory.
    if (const Troops marching = answer.value("moved_in", left.attackers) - setup.garrison(0);
        left.defenders == 0 && marching > 0) {
        answer["next_attackers"] = marching + setup.tactics.reserve;
    }
    return answer;
}

void run_battle(const Session& session) {
    refuse_clashes(session);
    Setup setup = read_setup(session);
    setup.players = read_players(session);
    setup.leave.resize(std::min<std::size_t>(setup.leave.size(), 1));  // a battle is for one territory
    const Forces start = read_forces(session, setup);
    refuse_if_never_begun(setup, {start.defenders, setup.rules}, start.attackers);

    Dice dice(session, setup.rules, session.value("--rolls").value_or(""));
    if (session.has("--rolls") && dice.typed() == 0) {
        throw Refusal(msg("--rolls holds no dice; give them as 4,5,3"));
    }
    dice.check(start, setup.tactics);

    const Forecast odds = odds_of(setup, start, 0, progress_of(session, translatable("Computing the odds")));
    BattleLog battle_log(session, setup, start);
    Forces left;
    if (setup.mode == Mode::balanced) {
        left = draw_outcome(session, odds.outcomes);
    } else if (const auto syntax = step_syntax(session)) {
        left = play_step_by_step(setup, start, Prompts(session, setup, *syntax), battle_log);
        if (syntax == StepSyntax::current) {
            battle_log.board(left);
        }
    } else {
        left = roll_to_the_end(session, setup, start, dice, battle_log);
    }
    session.answer(with_prospects(battle_log.close(left, odds), setup, left).dump());
}

}  // namespace

warcast::sdk::Command battle_command() {
    return {.name = "battle",
            .summary = translatable("Roll a battle wave by wave, and see how lucky it was"),
            .example =
                "warcast risk battle 4 2 --rolls 4,5,3,4,2\n"
                "warcast risk battle 12 7 --rules board --step --attacker Ana --defender Luis",
            .options = with_rule_options(
                {{.name = "ATTACKERS", .help = translatable("Troops that attack; asked for if left out")},
                 {.name = "DEFENDERS", .help = translatable("Troops that defend; asked for if left out")},
                 {"--rolls", "DICE",
                  translatable("Real dice, as 4,5,3: in each wave the defender's, then the attacker's")},
                 step_option,
                 {"--attacker", "NAME",
                  translatable(
                      "The player who attacks. `warcast analyse luck --all` adds up each player's luck")},
                 {"--defender", "NAME", translatable("The player who defends")},
                 until_option}),
            .recorded = true,
            .run = run_battle};
}

}  // namespace risk
