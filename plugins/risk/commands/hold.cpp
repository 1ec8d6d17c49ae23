#include <optional>

#include "commands/commands.hpp"
#include "commands/setup.hpp"
#include "commands/threat.hpp"
#include "commands/wanted.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

Message no_garrison_text(const Setup& setup, const Message& attackers, const Limit& limit, double wanted) {
    if (wanted == 1 && setup.mode != Mode::balanced && !setup.tactics.waves) {
        return msg(
            "No garrison is certain to hold against {}: true dice always leave a doubt. Try --chance 99%.",
            attackers);
    }
    return msg("No garrison within the limit of {} has a {} chance to hold against {}.",
               counted(limit.troops, Side::defender), wanted_percent(wanted), attackers);
}

void run_hold(const Session& session) {
    const Setup setup = read_setup(session);
    const Limit limit =
        search_limit(setup.rules, setup.mode == Mode::best_defence ? best_defence_limit : odds_limit);
    const Troops fighters = parse_threat(session.value("ATTACKERS").value(), setup.tactics, limit);
    const double wanted = parse_chance(session.value(chance_option.name).value());

    const Progress progress = progress_of(session, translatable("Searching for the least garrison"));
    const auto defenders =
        fewest_defenders({fighters, setup.rules, setup.mode, setup.tactics}, wanted, limit.troops, progress);
    const Message attackers = army(fighters, setup.tactics.reserve);
    std::optional<double> hold;
    Message verdict = no_garrison_text(setup, attackers, limit, wanted);

    if (defenders) {
        const Stage stage = Assault({{*defenders, setup.rules}}, setup.mode, setup.tactics)
                                .forecast(fighters, progress)
                                .stages.back();
        hold = 1 - stage.taken;
        verdict = msg("It takes {} for a {} chance to hold against {}. That garrison's chance is {}.",
                      counted(*defenders, Side::defender), wanted_percent(wanted), attackers,
                      percent(*hold, stage.certain));
    }
    session.answer(
        Json::object({{"rules", setup.json()}, {"chance", wanted}, {"defenders", defenders}, {"hold", hold}})
            .text());
    session.print(session.words(verbatim("{}\n{}\n", verdict, setup.text())));
}

}  // namespace

warcast::sdk::Command hold_command() {
    return {.name = "hold",
            .summary = translatable("How many defenders should I leave?"),
            .example =
                "warcast risk hold 10 --chance 80% --rules board\n"
                "warcast risk hold 12 --chance 0.95 --rules teg --stop-at 3",
            .options = with_rule_options({{.name = "ATTACKERS",
                                           .help = translatable("Troops that threaten the territory"),
                                           .required = true},
                                          chance_option,
                                          best_defence_option}),
            .run = run_hold};
}

}  // namespace risk
