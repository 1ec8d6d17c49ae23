// `need` and `hold`: the fewest attackers, or defenders, that reach a wanted chance.
#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/common/territories.hpp"
#include "odds/assault/fewest.hpp"

namespace risk {
namespace {

constexpr warcast::sdk::Option chance_option{.name = "--chance",
                                             .value = "P",
                                             .help = translatable("The chance wanted, as 0.9 or 90%"),
                                             .required = true};

Message wanted_percent(double wanted) { return numeral(fmt::format("{:.15g}%", 100 * wanted)); }

/// The limit is lower than usual under rules for which the search cannot bisect, and tries every number.
Limit search_limit(const Rules& rules, const Limit& usual) {
    constexpr Limit in_turn{5'000, translatable("a search with a bonus on the lowest die")};
    return more_never_harms(rules) || usual.troops < in_turn.troops ? usual : in_turn;
}

/// Reads the territories, and refuses any that is past the limit of the search.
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
    bool certain = false;
    Message verdict = no_army_text(session, setup, targets, wanted);

    if (const auto fighters = fewest_attackers(assault, wanted, targets.limit.troops, progress)) {
        const Stage last = assault.chances({*fighters}, progress).stages.back();
        attackers = *fighters + setup.tactics.reserve;
        win = last.taken;
        certain = last.certain;
        verdict = msg("It takes {} for a {} chance against {}. That army's chance is {}.",
                      army(*fighters, setup.tactics.reserve), wanted_percent(wanted), targets.text(),
                      percent(last.taken, last.certain));
    }
    session.answer(Json::object({{"rules", setup.json()},
                                 {"chance", wanted},
                                 {"attackers", or_null(attackers)},
                                 {"win", or_null(win)},
                                 {"certain", certain}})
                       .dump());
    session.print(session.words(verbatim("{}\n{}\n", verdict, setup.text(targets.territories))));
}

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
    const auto typed = split_stacks(session.value("ATTACKERS").value());
    const Limit limit = search_limit(setup.rules, limit_for_stacks(typed.size(), setup));
    const Stacks stacks = parse_stacks(typed, limit, setup.tactics.reserve);
    refuse_if_no_threat(std::ranges::max(stacks), setup.tactics);
    warn_of_idle_garrison(session, setup, 1);
    const double wanted = parse_chance(session.value(chance_option.name).value());

    const Progress progress = progress_of(session, translatable("Searching for the least garrison"));
    const auto defenders =
        fewest_defenders({stacks, setup.rules, setup.mode, setup.tactics}, wanted, limit.troops, progress);
    const Message attackers = army(stacks, setup.tactics.reserve);
    std::optional<double> hold;
    Message verdict = no_garrison_text(setup, attackers, limit, wanted);

    if (defenders) {
        const Stage stage = Assault({{*defenders, setup.rules}}, setup.mode, setup.tactics)
                                .chances(stacks, progress)
                                .stages.back();
        hold = 1 - stage.taken;
        verdict = msg("It takes {} for a {} chance to hold against {}. That garrison's chance is {}.",
                      counted(*defenders, Side::defender), wanted_percent(wanted), attackers,
                      percent(*hold, stage.certain));
    }
    session.answer(Json::object({{"rules", setup.json()},
                                 {"chance", wanted},
                                 {"defenders", or_null(defenders)},
                                 {"hold", or_null(hold)}})
                       .dump());
    session.print(session.words(verbatim("{}\n{}\n", verdict, setup.text())));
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

warcast::sdk::Command hold_command() {
    return {.name = "hold",
            .summary = translatable("How many defenders should I leave?"),
            .example =
                "warcast risk hold 10 --chance 80% --rules board\n"
                "warcast risk hold 8+6 --chance 75% --rules board\n"
                "warcast risk hold 12 --chance 0.95 --rules teg --stop-at 3",
            .options = with_rule_options(
                {{.name = "ATTACKERS",
                  .help = translatable(
                      "Troops that threaten the territory. 8+6 is two stacks, which attack in turn"),
                  .required = true},
                 chance_option,
                 best_defence_option}),
            .run = run_hold};
}

}  // namespace risk
