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

/// How each route ends, what the plan costs, and what was proved. A win's route comes right after the win.
std::vector<Sentence> answer_sentences(const PlanFindings& findings);

/// A heading, the least army and the winning races; or a hint, or nothing, if there is no road to march.
std::vector<Sentence> other_armies_sentences(const PlanFindings& findings);

Message status_word(PlanStatus status);

/// "the shortest route", or the fastest.
Message usual_route_words(const Rules& rules);

}  // namespace warcast::app
