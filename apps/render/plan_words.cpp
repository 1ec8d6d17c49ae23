#include "render/plan_words.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>

#include <warcast/events/words.hpp>
#include <warcast/odds/interval.hpp>

#include "render/chance.hpp"
#include "render/lines.hpp"

namespace warcast::app {
namespace {

Message sampled_words(const Message& words, const Odds& odds) {
    return odds.trials == 0 ? msg("{} (sampled)", words)
                            : verbatim("{} ({})", words,
                                       plural("from {} run, at 95% confidence",
                                              "from {} runs, at 95% confidence", odds.trials));
}

/// Whether the route counts as winning by a sample whose interval leaves room for it not to.
bool wins_in_doubt(const RouteFindings& found, double chance) {
    return found.odds && found.odds->trials > 0 &&
           odds::confidence_interval(found.odds->win, found.odds->trials).low < chance;
}

/// The route has a verdict or odds.
Sentence ending_sentence(const RouteFindings& found, const Message& route) {
    if (found.verdict) {
        return {msg("{}, on {}", words_of(*found.verdict), route), style_of(found.verdict->outcome)};
    }
    const Odds& odds = found.odds.value();
    const Message words = msg("On {}: {} to win in {}, with {} survivors on average", route, win_words(odds),
                              days_words(found.days), mean_words(odds.expected_survivors));
    return {odds.method == OddsMethod::exact ? words : sampled_words(words, odds),
            found.wins ? Style::good : Style::bad};
}

void add_failure(std::vector<Sentence>& sentences, const RouteFindings& found) {
    if (found.odds && found.likeliest_failure) {
        sentences.push_back({failure_words(*found.likeliest_failure, *found.odds)});
    }
}

Message cost_words(const PlanFindings& findings) {
    const std::int64_t extra = findings.best.days - findings.usual.days;
    const Message route = usual_route_words(findings.rules);
    const Message days = days_words(findings.usual.days);
    const Message against =
        findings.usual.wins ? msg("{} takes {}", route, days) : msg("{} would take {}", route, days);
    if (extra < 0) {
        return plural("The plan saves {} day: {}.", "The plan saves {} days: {}.", -extra, against);
    }
    return extra == 0 ? msg("The plan costs no extra days: {}.", against)
                      : plural("The plan costs {} extra day: {}.", "The plan costs {} extra days: {}.", extra,
                               against);
}

void add_proof(std::vector<Sentence>& sentences, const PlanFindings& findings) {
    if (findings.status == PlanStatus::optimal) {
        sentences.push_back(
            {findings.chance ? msg("Proved optimal: no route wins sooner, or as soon with a better chance.")
                             : msg("Proved optimal: no route wins sooner, or as soon with more warriors.")});
    } else if (findings.status != PlanStatus::impossible) {
        if (findings.best.wins) {
            sentences.push_back({msg("Not proved optimal: {}.", why_unproved(findings)), Style::doubtful});
        }
        const Message bound = msg("No route wins in under {}.", days_words(findings.lower_bound.value()));
        sentences.push_back(
            {findings.interrupted ? bound : msg("{} A larger --budget may settle it.", bound)});
    }
}

}  // namespace

Message least_army_heading(const PlanFindings& findings, const Message& race) {
    return findings.muster.squads.empty() ? msg("Least army of {} that wins", race)
                                          : msg("Least army that wins");
}

Message least_army_words(const PlanFindings& findings) {
    const LeastArmy& least = findings.least_army;
    if (!findings.muster.squads.empty()) {
        return msg("not sought, since the army is mixed");
    }
    if (!least.decided) {
        return findings.interrupted ? msg("undecided") : msg("undecided, as its trials passed a limit");
    }
    if (!least.size) {
        return msg("none, up to {}", least.largest);
    }
    return findings.rules.line_matters() && *least.size > 1 ? msg("{} (one fewer loses)", *least.size)
                                                            : numeral(*least.size);
}

Message winning_races_words(const WinningRaces& races) {
    if (races.undecided.empty()) {
        return races.names.empty() ? msg_as("races", "none") : and_list(races.names);
    }
    const Message undecided = msg("undecided for {}", and_list(races.undecided));
    return races.names.empty() ? undecided : verbatim("{}; {}", and_list(races.names), undecided);
}

Message status_word(PlanStatus status) {
    return std::array{msg_as("plan", "optimal"), msg_as("plan", "impossible"), msg_as("plan", "found"),
                      msg_as("plan", "unknown")}
        .at(static_cast<std::size_t>(status));
}

Message usual_route_words(const Rules& rules) {
    return rules.fastest ? msg("the fastest route") : msg("the shortest route");
}

Message threshold_words(double chance) {
    return msg("A route counts as winning if its chance is at least {}.", percent_words(chance));
}

Sentence plan_headline(const PlanFindings& findings) {
    if (!findings.best.wins) {
        const bool proved = findings.status == PlanStatus::impossible && !findings.usual.route.empty();
        return {no_win_words(findings), proved ? Style::bad : Style::doubtful};
    }
    const bool is_usual = findings.best.route == findings.usual.route;
    return ending_sentence(findings.best,
                           is_usual ? usual_route_words(findings.rules) : msg("the planned route"));
}

std::vector<Sentence> answer_sentences(const PlanFindings& findings) {
    const auto& [usual, best] = std::tie(findings.usual, findings.best);
    if (usual.route.empty()) {
        return {plan_headline(findings)};
    }
    std::vector<Sentence> sentences;
    if (findings.chance) {
        sentences.push_back({threshold_words(*findings.chance)});
    }
    if (best.route != usual.route && (usual.odds || (usual.verdict && !usual.wins))) {
        sentences.push_back(ending_sentence(usual, usual_route_words(findings.rules)));
        add_failure(sentences, usual);
    }
    sentences.push_back(plan_headline(findings));
    if (best.wins) {
        sentences.push_back({msg("Route: {}", route_words(best.route))});
    }
    if (best.route == usual.route) {
        add_failure(sentences, usual);
    }
    std::ranges::move(closing_sentences(findings), std::back_inserter(sentences));
    return sentences;
}

std::vector<Sentence> closing_sentences(const PlanFindings& findings) {
    std::vector<Sentence> sentences;
    if (findings.chance && wins_in_doubt(findings.best, *findings.chance)) {
        sentences.push_back({msg("The sample is too small to be sure that this route reaches that chance."),
                             Style::doubtful});
    }
    if (findings.best.wins && findings.best.route != findings.usual.route) {
        sentences.push_back({cost_words(findings)});
    }
    add_proof(sentences, findings);
    if (findings.status == PlanStatus::impossible && !findings.muster.squads.empty() &&
        !findings.usual.route.empty()) {
        sentences.push_back(
            {msg("The proof is for our squads as they stand. `predict --best-order` tries other orders.")});
    }
    return sentences;
}

std::vector<Sentence> other_armies_sentences(const PlanFindings& findings) {
    if (findings.needs_two_way_roads) {
        return {{looked_up(two_way_hint)}};
    }
    if (findings.usual.route.size() < 2) {
        return {};
    }
    return {{msg("On {}:", usual_route_words(findings.rules)), Style::strong},
            {verbatim("  {}: {}", least_army_heading(findings, findings.muster.race),
                      least_army_words(findings))},
            {msg("  Races that win with {}: {}", warriors_words(findings.muster.warriors),
                 winning_races_words(findings.winning_races))}};
}

}  // namespace warcast::app
