#include <cstdint>

#include "commands/battle_log.hpp"
#include "commands/commands.hpp"
#include "commands/dice.hpp"
#include "commands/prompts.hpp"
#include "commands/setup.hpp"

namespace risk {
namespace {

Forces read_forces(const Session& session, const Setup& setup) {
    const Limit& limit = setup.mode == Mode::balanced ? odds_limit : rolled_limit;
    const auto attackers = session.value("ATTACKERS");
    const auto defenders = session.value("DEFENDERS");

    Forces forces;
    if (attackers) {
        forces.attackers = parse_troops(Side::attacker, *attackers, limit, setup.reserve);
    }
    forces.defenders = defenders ? parse_troops(Side::defender, *defenders, limit)
                                 : ask_troops(session, Side::defender, limit, 0);
    if (!attackers) {
        forces.attackers = ask_troops(session, Side::attacker, limit, setup.reserve);
    }
    return forces;
}

Forecast odds_of(const Setup& setup, Forces forces, const Progress& progress = {}) {
    return Assault({{forces.defenders, setup.rules}}, setup.mode).forecast(forces.attackers, progress);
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

Forces play_wave(const Rules& rules, Forces forces, const Roll& roll, BattleLog& battle_log) {
    const Wave wave = resolve(rules, roll);
    const Forces left = forces - wave.losses;
    battle_log.wave(roll, wave, left);
    return left;
}

Forces roll_to_the_end(const Session& session, const Rules& rules, Forces start, Dice& dice,
                       BattleLog& battle_log) {
    const Progress progress = progress_of(session, translatable("Rolling"));
    const auto lost = [](Troops left, Troops all) {
        return 1 - static_cast<double>(left) / static_cast<double>(all);
    };
    Forces forces = start;
    while (!forces.decided()) {
        progress(std::max(lost(forces.attackers, start.attackers), lost(forces.defenders, start.defenders)));
        const bool was_typed = dice.typed() > 0 && !dice.ran_out();
        const Roll roll = dice.roll(forces);
        if (was_typed && dice.ran_out()) {
            battle_log.rolls_ran_out(dice.typed());
        }
        forces = play_wave(rules, forces, roll, battle_log);
    }
    return forces;
}

Forces play_step_by_step(const Session& session, const Setup& setup, Forces forces, BattleLog& battle_log) {
    while (!forces.decided()) {
        const auto roll = ask_roll(session, setup.rules, forces, odds_of(setup, forces).stages.front());
        if (!roll) {
            break;
        }
        forces = play_wave(setup.rules, forces, *roll, battle_log);
    }
    return forces;
}

void run_battle(const Session& session) {
    refuse_together(session, "--balanced", "--rolls", msg("a blitz draws its result and rolls no dice"));
    refuse_together(session, "--balanced", "--step", msg("a blitz draws its result and has no waves"));
    refuse_together(session, "--step", "--rolls", msg("type each wave's dice when it asks for them"));
    const Setup setup = read_setup(session);
    const Forces start = read_forces(session, setup);

    Dice dice(session, setup.rules, session.value("--rolls").value_or(""));
    if (session.has("--rolls") && dice.typed() == 0) {
        throw Refusal(msg("--rolls holds no dice; give them as 4,5,3"));
    }
    dice.check(start);

    const Forecast odds = odds_of(setup, start, progress_of(session, translatable("Computing the odds")));
    BattleLog battle_log(session, setup, start);
    if (setup.mode == Mode::balanced) {
        battle_log.close(draw_outcome(session, odds.outcomes), odds);
    } else if (session.has("--step")) {
        battle_log.close(play_step_by_step(session, setup, start, battle_log), odds);
    } else {
        battle_log.close(roll_to_the_end(session, setup.rules, start, dice, battle_log), odds);
    }
}

}  // namespace

warcast::sdk::Command battle_command() {
    return {.name = "battle",
            .summary = translatable("Roll a battle wave by wave, and see how lucky it was"),
            .example =
                "warcast risk battle 4 2 --rolls 4,5,3,4,2\n"
                "warcast risk battle 12 7 --rules board --step",
            .options = with_rule_options(
                {{.name = "ATTACKERS", .help = translatable("Troops that attack; asked for if left out")},
                 {.name = "DEFENDERS", .help = translatable("Troops that defend; asked for if left out")},
                 {"--rolls", "DICE",
                  translatable("Real dice, as 4,5,3: in each wave the defender's, then the attacker's")},
                 {.name = "--step",
                  .help = translatable("Before each wave, show the odds and take real dice or a retreat")}}),
            .recorded = true,
            .run = run_battle};
}

}  // namespace risk
