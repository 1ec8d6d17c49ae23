// The sentences of a plan's answer, for the terminal and for the page.
#pragma once

#include <vector>

#include "render/plan_findings.hpp"
#include "render/sink.hpp"

namespace warcast::app {

inline constexpr const char* two_way_hint =
    translatable("Two-way roads would reach it: leave out --roads one-way.");

/// The one of `answer_sentences` that says whether and how the army wins.
Sentence plan_headline(const PlanFindings& findings);

/// How each route ends, what the plan costs, and what was proved.
std::vector<Sentence> answer_sentences(const PlanFindings& findings);

/// The last of `answer_sentences`: how sure the plan is, and what it costs.
std::vector<Sentence> closing_sentences(const PlanFindings& findings);

/// A heading, the least army and the winning races; or a hint, or nothing, if there is no road to march.
std::vector<Sentence> other_armies_sentences(const PlanFindings& findings);

/// `race` is the army's, as it is to be shown.
Message least_army_heading(const PlanFindings& findings, const Message& race);
Message least_army_words(const PlanFindings& findings);
Message winning_races_words(const WinningRaces& races);

/// A sentence on the chance that counts as winning.
Message threshold_words(double chance);

Message status_word(PlanStatus status);

/// "the shortest route", or the fastest.
Message usual_route_words(const Rules& rules);

}  // namespace warcast::app
