#include "commands/classroom/explain_view.hpp"

#include <algorithm>
#include <span>

#include <warcast/events/words.hpp>

#include "render/lines.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

using classroom::AnsweredReading;
using classroom::Difference;
using classroom::RuleReading;

Message survivors_in_words(std::int64_t count) { return plural("{} survivor", "{} survivors", count); }
Message departures_in_words(std::int64_t count) { return plural("{} departure", "{} departures", count); }

Message claim_in_words(const classroom::GivenAnswer& claim) {
    std::vector<Message> parts;
    if (claim.outcome) {
        parts.push_back(word_of(*claim.outcome));
    }
    if (claim.infeasible) {
        parts.push_back(msg("no victory"));
    }
    if (claim.survivors) {
        parts.push_back(survivors_in_words(*claim.survivors));
    }
    if (claim.days) {
        parts.push_back(days_words(*claim.days));
    }
    return joined(parts, ", ");
}

Message answer_in_words(const classroom::MapAnswer& answer) {
    return claim_in_words(
        {answer.outcome, answer.survivors > 0 ? std::optional(answer.survivors) : std::nullopt, answer.days});
}

void print_paragraph(Sink& out, const Message& text, Style style = Style::plain) {
    out.line();
    print_hanging(out, "", text, style);
}

/// Two versions of one thing, aligned.
void print_versions(Sink& out, const Message& in_force, const Message& departed) {
    const std::string first = out.words(msg("In force:"));
    const std::string second = out.words(msg("This reading:"));
    const std::size_t width = std::max(display_width(first), display_width(second)) + 1;
    const auto lead = [width](const std::string& label) {
        return "    " + label + std::string(width - display_width(label), ' ');
    };
    print_hanging(out, lead(first), in_force);
    print_hanging(out, lead(second), departed);
}

/// For each departure of a reading: the question, and the two answers to it.
void print_disputes(Sink& out, const ExplanationView& view, const RuleReading& reading) {
    const auto meaning = [](const classroom::RuleChoice::Value& value) {
        return value.meaning.empty() ? Message(value.name) : value.meaning;
    };
    for (const classroom::Departure departure : classroom::departures_in(reading)) {
        const classroom::RuleChoice& choice = view.readings.choices()[departure.choice];
        print_hanging(out, "  ",
                      choice.question.empty() ? Message(choice.name)
                                              : verbatim("{}: {}", choice.name, choice.question));
        print_versions(out, meaning(choice.values.front()), meaning(choice.values[departure.value]));
    }
}

std::string flags_of(const ExplanationView& view, const RuleReading& reading) {
    return shell_words(view.readings.flags(reading));
}

Message place_in_words(const Difference& difference) {
    if (difference.battle.empty()) {
        return msg("on the march");
    }
    return difference.turn == 0 ? msg("in the battle at {}", difference.battle)
                                : msg("in turn {} of the battle at {}", difference.turn, difference.battle);
}

void print_fit(Sink& out, const ExplanationView& view, std::size_t index) {
    const auto& [reading, answer] = view.explanation.search.fits[index];
    print_paragraph(out, msg("Reading {}: {}", index + 1, answer_in_words(answer)), Style::strong);
    print_disputes(out, view, reading);
    const std::vector<Difference>& differences = view.explanation.differences[index];
    for (const Difference& difference : differences) {
        print_hanging(out, "  ",
                      &difference == &differences.front()
                          ? msg("The first difference ({}):", place_in_words(difference))
                          : msg("The first that is more than a date ({}):", place_in_words(difference)));
        print_versions(out, difference.in_force, difference.departed);
    }
    out.line(verbatim("  {} {}", view.predict, flags_of(view, reading)));
}

void print_flags(Sink& out, const ExplanationView& view, const Message& title,
                 const std::vector<RuleReading>& readings) {
    print_paragraph(out, title);
    for (const RuleReading& reading : readings) {
        out.line("  " + flags_of(view, reading));
    }
}

void print_test_map(Sink& out, const classroom::TestMap& test) {
    print_paragraph(out, test.different == test.answers.size()
                             ? msg("Run your program on this map, where they all give different answers:")
                             : msg("No small map was found that tells them all apart. Run your program on "
                                   "this one, which comes nearest:"));
    out.line();
    out.write(test.text);
    out.line();
    out.line(verbatim("  {} {}", msg("In force:"), answer_in_words(test.answers.front())));
    for (std::size_t place = 1; place < test.answers.size(); ++place) {
        out.line(verbatim("  {}", msg("Reading {}: {}", place, answer_in_words(test.answers[place]))));
    }
}

void print_both_answers(Sink& out, const ExplanationView& view) {
    print_paragraph(out, msg("Your answer: {}", claim_in_words(view.claim)));
    out.line(msg("Under the rules in force: {}", answer_in_words(view.explanation.in_force)));
}

void print_reach(Sink& out, const ExplanationView& view) {
    const classroom::FitSearch& search = view.explanation.search;
    print_paragraph(
        out, msg("The search covered every reading with up to {}.", departures_in_words(search.depth)));
    if (view.verbose) {
        print_hanging(out, "",
                      plural("This map can show {} of them, and it was tried.",
                             "This map can show {} of them, and each was tried.", search.tried));
    }
    if (search.out_of_work) {
        print_hanging(out, "",
                      msg("It reached its limit of work among those with {}. A smaller map, or "
                          "smaller armies, would let it go further.",
                          departures_in_words(search.depth + 1)),
                      Style::doubtful);
    }
    if (search.unanswered > 0) {
        print_hanging(
            out, "",
            plural("{} of them gave no answer: a race rolled or failed, or the fighting was too long.",
                   "{} of them gave no answer: a race rolled or failed, or the fighting was too long.",
                   search.unanswered));
    }
}

void print_fits(Sink& out, const ExplanationView& view) {
    const std::vector<AnsweredReading>& fits = view.explanation.search.fits;
    print_hanging(
        out, "",
        plural("On this map your program behaves like {} reading of the rules, with {}:",
               "On this map your program behaves like {} readings of the rules, each with {}:", fits.size(),
               departures_in_words(std::ssize(classroom::departures_in(fits.front().reading)))),
        Style::strong);
    for (const AnsweredReading& fit : fits) {
        out.line("  " + flags_of(view, fit.reading));
    }
    print_hanging(out, "", msg("One answer can fit by luck, and a bug can act exactly like a reading."));
    print_both_answers(out, view);
    for (std::size_t place = 0; place < view.explanation.differences.size(); ++place) {
        print_fit(out, view, place);
    }
    print_reach(out, view);
    if (!view.explanation.search.longer_fits.empty()) {
        print_hanging(out, "",
                      plural("{} other reading fits with more departures; --json lists it.",
                             "{} other readings fit with more departures; --json lists them.",
                             view.explanation.search.longer_fits.size()));
    }
    if (view.explanation.test_map) {
        print_test_map(out, *view.explanation.test_map);
    }
}

void print_no_fit(Sink& out, const ExplanationView& view) {
    const classroom::GivenAnswer& claim = view.claim;
    print_hanging(out, "", msg("No reading that was tried gives your answer."), Style::bad);
    for (const auto& [part, shared] : view.explanation.search.parts) {
        const std::string flags = flags_of(view, shared.value());
        print_paragraph(
            out, flags.empty()
                     ? msg("Part of it ({}) is as under the rules in force.", claim_in_words(part))
                     : msg("Part of it ({}) behaves like {}: no reading that was tried gives it otherwise.",
                           claim_in_words(part), flags));
        print_disputes(out, view, shared.value());
    }
    print_both_answers(out, view);
    print_reach(out, view);
    const bool failed = claim.infeasible || claim.outcome.value_or(Outcome::victory) != Outcome::victory;
    if (failed && (claim.survivors || claim.days)) {
        print_hanging(out, "",
                      msg("Programs differ in the numbers that they print when the army does not "
                          "arrive: try --outcome alone."));
    } else if (!view.explanation.search.out_of_work) {
        print_hanging(out, "", msg("Your program may have a bug, or more departures than --depth allows."));
    }
}

void print_singles(Sink& out, const ExplanationView& view) {
    out.line(msg("Under the rules in force: {}", answer_in_words(view.explanation.in_force)), Style::strong);
    print_paragraph(out, view.explanation.search.fits.size() > 1
                             ? msg("Each of these departures from the rules in force changes the answer:")
                             : msg("No single departure from the rules in force changes the answer."));
    for (const auto& [reading, answer] : std::span(view.explanation.search.fits).subspan(1)) {
        print_paragraph(out, verbatim("{}: {}", flags_of(view, reading), answer_in_words(answer)),
                        Style::strong);
        print_disputes(out, view, reading);
    }
}

/// Prints the departures that, each alone, give the same answer on this map as the rules in force.
void print_untold(Sink& out, const ExplanationView& view) {
    if (!view.explanation.unseen.empty() && view.verbose) {
        print_flags(out, view, msg("This map cannot show these, each taken alone:"), view.explanation.unseen);
    } else if (!view.explanation.unseen.empty()) {
        print_paragraph(out, plural("This map cannot show {} departure; -v lists it.",
                                    "This map cannot show {} departures; -v lists them.",
                                    view.explanation.unseen.size()));
    }
    if (!view.explanation.unanswered.empty()) {
        print_flags(out, view,
                    msg("These give no answer, since a race rolls or fails, or the fighting is too long:"),
                    view.explanation.unanswered);
    }
}

Json answer_json(const ExplanationView& view, const AnsweredReading& answered) {
    const auto& [reading, answer] = answered;
    return {{"flags", view.readings.flags(reading)},
            {"outcome", name_of(answer.outcome)},
            {"survivors", answer.survivors},
            {"days", answer.days}};
}

Json difference_json(const Difference& difference, const Language& language) {
    return {{"battle", difference.battle.empty() ? Json() : Json(difference.battle)},
            {"turn", difference.turn == 0 ? Json() : Json(difference.turn)},
            {"in_force", language(difference.in_force)},
            {"reading", language(difference.departed)}};
}

Json test_map_json(const ExplanationView& view, const classroom::TestMap& test) {
    Json answers = Json::array({answer_json(view, {view.readings.in_force(), test.answers.front()})});
    for (std::size_t place = 1; place < test.answers.size(); ++place) {
        answers.push_back(
            answer_json(view, {view.explanation.search.fits[place - 1].reading, test.answers[place]}));
    }
    return {{"text", test.text}, {"answers", answers}};
}

}  // namespace

void print_explanation(Sink& out, const ExplanationView& view) {
    if (view.claim.blank()) {
        print_singles(out, view);
    } else if (view.claim.fits(view.explanation.in_force)) {
        print_hanging(out, "", msg("On this map your program behaves like the rules in force."), Style::good);
        print_both_answers(out, view);
    } else if (view.explanation.search.fits.empty()) {
        print_no_fit(out, view);
    } else {
        print_fits(out, view);
    }
    print_untold(out, view);
}

Json explanation_json(const ExplanationView& view, const std::string& map_name, const Language& language) {
    const classroom::Explanation& explanation = view.explanation;
    const classroom::FitSearch& search = explanation.search;
    const auto flags = [&view](const RuleReading& reading) { return Json(view.readings.flags(reading)); };
    const auto answer = [&view](const AnsweredReading& answered) { return answer_json(view, answered); };
    const auto part = [&flags](const classroom::ClaimPart& told) {
        return Json{{"flags", flags(told.shared.value())},
                    {"outcome", told.claim.outcome ? Json(name_of(*told.claim.outcome)) : Json()},
                    {"survivors", told.claim.survivors},
                    {"days", told.claim.days}};
    };
    const auto difference = [&language](const Difference& one) { return difference_json(one, language); };
    Json fits = json_array(search.fits, answer);
    for (std::size_t index = 0; index < explanation.differences.size(); ++index) {
        if (!explanation.differences[index].empty()) {
            fits[index]["differences"] = json_array(explanation.differences[index], difference);
        }
    }
    return {{"map", map_name},
            {"in_force", answer({view.readings.in_force(), explanation.in_force})},
            {"readings", fits},
            {"longer_readings", json_array(search.longer_fits, answer)},
            {"unseen", json_array(explanation.unseen, flags)},
            {"depth", search.depth},
            {"tried", search.tried},
            {"unanswered", search.unanswered},
            {"cut_short", search.out_of_work},
            {"test_map", explanation.test_map ? test_map_json(view, *explanation.test_map) : Json()},
            {"parts", json_array(search.parts, part)}};
}

}  // namespace warcast::app
