#include <optional>

#include "commands/commands.hpp"
#include "commands/setup.hpp"
#include "commands/wanted.hpp"
#include "commands/words.hpp"
#include "odds/fewest.hpp"

namespace risk {
namespace {

/// The territories, held to the limit of the search.
Targets read_searched_targets(const Session& session, const Setup& setup) {
    Targets targets = read_targets(session, setup);
    for (const Territory& territory : targets.territories) {
        targets.limit = search_limit(territory.rules, targets.limit);
    }
    for (const std::string_view typed : session.values(targets_option.name)) {
        parse_territory(typed, setup.rules, targets.limit);
    }
    return targets;
}

Message no_army_text(const Session& session, const Setup& setup, const Targets& targets, double wanted) {
    std::vector<Message> caps;
    if (setup.tactics.waves) {
        caps.push_back(verbatim("--waves"));
    }
    if (setup.tactics.move_in && targets.territories.size() > 1) {
        caps.push_back(session.has("--move-in") ? verbatim("--move-in")
                                                : msg("--move-in (part of --rules {})", setup.preset));
    }
    if (!caps.empty()) {
        return msg(
            "No army within the limit of {} has a {} chance against {}: more troops cannot make up for {}.",
            counted(targets.limit.troops, Side::attacker), wanted_percent(wanted), targets.text(),
            warcast::sdk::and_list(caps));
    }
    if (wanted == 1 && setup.mode != Mode::balanced) {
        return msg(
            "No army is certain to beat {}: true dice always leave a doubt. Try --chance 99% or --balanced.",
            targets.text());
    }
    return msg("No army within the limit of {} has a {} chance against {}.",
               counted(targets.limit.troops, Side::attacker), wanted_percent(wanted), targets.text());
}

void run_need(const Session& session) {
    const Setup setup = read_setup(session);
    const Targets targets = read_searched_targets(session, setup);
    const double wanted = parse_chance(session.value(chance_option.name).value());

    Assault assault(targets.territories, setup.mode, setup.tactics);
    const Progress progress = progress_of(session, translatable("Searching for the least army"));
    std::optional<Troops> attackers;
    std::optional<double> win;
    Message verdict = no_army_text(session, setup, targets, wanted);

    if (const auto fighters = fewest_attackers(assault, wanted, targets.limit.troops, progress)) {
        const Stage last = assault.chances(*fighters, progress).stages.back();
        attackers = *fighters + setup.tactics.reserve;
        win = last.taken;
        verdict = msg("It takes {} for a {} chance against {}. That army's chance is {}.",
                      army(*fighters, setup.tactics.reserve), wanted_percent(wanted), targets.text(),
                      percent(last.taken, last.certain));
    }
    session.answer(
        Json::object({{"rules", setup.json()}, {"chance", wanted}, {"attackers", attackers}, {"win", win}})
            .text());
    session.print(session.words(verbatim("{}\n{}\n", verdict, setup.text(targets.territories))));
}

}  // namespace

warcast::sdk::Command need_command() {
    return {.name = "need",
            .summary = translatable("How many attackers do I need?"),
            .example =
                "warcast risk need 10 --chance 90% --rules board\n"
                "warcast risk need 5 3:capital 2 --chance 1 --balanced",
            .options = with_rule_options({targets_option, chance_option, best_defence_option}),
            .run = run_need};
}

}  // namespace risk
