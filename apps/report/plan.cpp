#include "report/plan.hpp"

#include "render/chance.hpp"
#include "render/plan_words.hpp"
#include "report/drawing.hpp"
#include "report/summary.hpp"

namespace warcast::report {
namespace {

/// Says which march the page shows, unless it is simply the one that wins.
Message shown_march_words(const db::Run& run, const app::PlanFindings& findings) {
    if (!std::get<db::CampaignInput>(run.input).marched) {
        return findings.interrupted ? msg("No march was recorded, because the search was interrupted.")
                                    : msg("No march was recorded, because it is too long to play in full.");
    }
    const Message route =
        findings.best.wins ? msg("the planned route") : app::usual_route_words(findings.rules);
    if (run.seed) {
        return msg("The figures and charts are those of one march of many, on {}.", route);
    }
    return findings.best.wins || findings.usual.route.empty()
               ? Message()
               : msg("The figures and charts are those of the march on {}.", route);
}

Message outcome_words(const app::RouteFindings& found) {
    if (!found.verdict) {
        return found.odds ? msg("{} to win", app::win_words(*found.odds)) : msg("Undecided");
    }
    if (found.verdict->outcome == Outcome::victory) {
        return msg("Victory");
    }
    return found.verdict->outcome == Outcome::defeat ? msg("Defeat at {}", found.verdict->village)
                                                     : msg("Stalemate at {}", found.verdict->village);
}

/// How a route ends, in a word or two, and its figures.
Json ending_json(const app::RouteFindings& found, Wording& wording) {
    const std::int64_t days = found.verdict ? found.verdict->days.value_or(found.days) : found.days;
    Json figures = Json::array({figure_json(msg("Days"), numeral(days), wording)});
    app::Style style = found.wins ? app::Style::good : app::Style::bad;
    if (found.verdict) {
        figures.push_back(figure_json(msg("Survivors"), numeral(found.verdict->survivors), wording));
    } else if (found.odds) {
        figures.push_back(figure_json(msg("Survivors on average"),
                                      app::mean_words(found.odds->expected_survivors), wording));
    } else {
        style = app::Style::doubtful;
    }
    return {{"outcome", wording(outcome_words(found))},
            {"tone", tone_of(style)},
            {"figures", std::move(figures)}};
}

/// A PlanRoute of page/plan/routes.d.ts.
Json route_json(const app::RouteFindings& found, Wording& wording) {
    std::vector<app::Sentence> remarks;
    std::optional<std::string> failure;
    if (found.verdict && !found.wins) {
        failure = found.verdict->village;
    } else if (found.odds && found.likeliest_failure) {
        failure = found.wins ? std::nullopt : found.likeliest_failure;
        remarks.push_back({app::failure_words(*found.likeliest_failure, *found.odds)});
    }
    if (found.odds && found.odds->method != OddsMethod::exact) {
        remarks.push_back({app::method_words(*found.odds), app::Style::faint});
    }
    Json json = ending_json(found, wording);
    json["remarks"] = sentences_json(remarks, wording);
    for (const Message& step : route_excerpt(found.route, wording)) {
        const std::string name = wording(step);
        json["villages"].push_back({{"name", name}, {"fails", name == failure}});
    }
    return json;
}

/// The least army and the winning races, on the usual route.
Json other_ways_json(const app::PlanFindings& findings, Wording& wording) {
    const auto way = [&](const Message& name, const Message& value) {
        return Json{{"name", wording(name)}, {"value", wording(value)}};
    };
    return Json::array({way(app::least_army_heading(findings, wording.clip(findings.muster.race)),
                            app::least_army_words(findings)),
                        way(plural("Races that win with {} warrior", "Races that win with {} warriors",
                                   findings.muster.warriors),
                            app::winning_races_words(findings.winning_races))});
}

/// The Plan of page/plan/routes.d.ts. There must be a usual route.
Json plan_json(const app::PlanFindings& findings, Wording& wording) {
    std::vector<app::Sentence> closing = app::closing_sentences(findings);
    if (findings.chance) {
        closing.insert(closing.begin(), {app::threshold_words(*findings.chance)});
    }
    const bool usual_is_best = findings.best.wins && findings.best.route == findings.usual.route;
    return {
        {"fastest", findings.rules.fastest},
        {"usual", usual_is_best ? Json() : route_json(findings.usual, wording)},
        {"winning", findings.best.wins ? route_json(findings.best, wording) : Json()},
        {"impossible", findings.status == PlanStatus::impossible},
        {"closing", sentences_json(closing, wording)},
        {"otherWays", findings.usual.route.size() < 2 ? Json::array() : other_ways_json(findings, wording)}};
}

}  // namespace

Json plan_part(const db::Run& run, Wording& wording) {
    std::optional<app::PlanFindings> findings = app::findings_of(run);
    if (!findings) {
        const Message note = msg(
            "The version that recorded this plan kept its march, but not its findings, such as whether it is "
            "the best. Run the plan again to see them.");
        return {{"findings", Json::array({sentences_json({{note, app::Style::doubtful}}, wording)})}};
    }
    // A long name must not push the rest of a sentence off the page.
    findings->muster.destination = wording.clip(findings->muster.destination);
    for (app::RouteFindings* found : {&findings->usual, &findings->best}) {
        if (found->likeliest_failure) {
            found->likeliest_failure = wording.clip(*found->likeliest_failure);
        }
        if (found->verdict) {
            found->verdict->village = wording.clip(found->verdict->village);
        }
    }

    const app::Sentence headline = app::plan_headline(*findings);
    const bool has_route = !findings->usual.route.empty();
    std::vector<app::Sentence> notes;
    if (findings->needs_two_way_roads) {
        notes.push_back({looked_up(app::two_way_hint)});
    }
    if (Message shown = shown_march_words(run, *findings); !shown.empty()) {
        notes.push_back({std::move(shown), run.seed ? app::Style::doubtful : app::Style::faint});
    }
    return {{"headline", wording(headline.words)},
            {"tone", tone_of(findings->status == PlanStatus::found ? app::Style::doubtful : headline.style)},
            {"findings", Json::array({sentences_json(notes, wording)})},
            {"plan", has_route ? plan_json(*findings, wording) : Json()}};
}

}  // namespace warcast::report
