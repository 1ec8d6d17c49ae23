#include "report/plan.hpp"

#include <algorithm>

#include "render/plan_words.hpp"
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
    std::vector<app::Sentence> answer = app::answer_sentences(*findings);
    const auto place = std::ranges::find(answer, headline.words.english(),
                                         [](const app::Sentence& one) { return one.words.english(); });
    // A win's route follows it, and must not seem to be that of the march that fails.
    std::rotate(answer.begin(), place, place + (findings->best.wins ? 2 : 1));
    answer.erase(answer.begin());
    std::vector<app::Sentence> more = app::other_armies_sentences(*findings);
    if (Message shown = shown_march_words(run, *findings); !shown.empty()) {
        more.push_back({std::move(shown), run.seed ? app::Style::doubtful : app::Style::faint});
    }
    return {{"headline", wording(headline.words)},
            {"tone", tone_of(findings->status == PlanStatus::found ? app::Style::doubtful : headline.style)},
            {"findings", Json::array({sentences_json(answer, wording), sentences_json(more, wording)})}};
}

}  // namespace warcast::report
