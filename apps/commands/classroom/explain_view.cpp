#include "commands/classroom/explain_view.hpp"

#include <algorithm>

#include <warcast/events/words.hpp>

#include "render/lines.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

using service::ExplainedReading;
using service::Explanation;

Message survivors_in_words(std::int64_t count) { return plural("{} survivor", "{} survivors", count); }
Message departures_in_words(std::int64_t count) { return plural("{} departure", "{} departures", count); }

Message claim_in_words(const service::ClaimedAnswer& claim) {
    std::vector<Message> parts;
    if (claim.outcome) {
        parts.push_back(word_of(*claim.outcome));
    }
    if (claim.no_victory) {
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

Message answer_in_words(const service::MapAnswer& answer) {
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

void print_dispute(Sink& out, const Explanation& explanation, service::Departure departure) {
    const service::RuleChoice& choice = explanation.choices[departure.choice];
    const auto meaning = [](const service::RuleChoice::Value& value) {
        return value.meaning.empty() ? Message(value.name) : value.meaning;
    };
    print_hanging(
        out, "  ",
        choice.question.empty() ? Message(choice.name) : verbatim("{}: {}", choice.name, choice.question));
    print_versions(out, meaning(choice.values.front()), meaning(choice.values[departure.value]));
}

Message place_in_words(const service::Parting& parting) {
    if (parting.battle.empty()) {
        return msg("on the march");
    }
    return parting.turn == 0 ? msg("in the battle at {}", parting.battle)
                             : msg("in turn {} of the battle at {}", parting.turn, parting.battle);
}

void print_fit(Sink& out, const Explanation& explanation, std::size_t place, const std::string& predict) {
    const ExplainedReading& reading = explanation.readings[place];
    print_paragraph(out, msg("Reading {}: {}", place + 1, answer_in_words(reading.answer.value())),
                    Style::strong);
    for (const service::Departure departure : reading.departures) {
        print_dispute(out, explanation, departure);
    }
    for (const service::Parting& parting : reading.partings) {
        print_hanging(out, "  ",
                      &parting == &reading.partings.front()
                          ? msg("The first difference ({}):", place_in_words(parting))
                          : msg("The first that is more than a date ({}):", place_in_words(parting)));
        print_versions(out, parting.in_force, parting.departed);
    }
    out.line(verbatim("  {} {}", predict, shell_words(reading.flags)));
}

void print_flags(Sink& out, const std::vector<ExplainedReading>& readings) {
    for (const ExplainedReading& reading : readings) {
        out.line("  " + shell_words(reading.flags));
    }
}

void print_test_map(Sink& out, const service::TestMap& test) {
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

void print_both_answers(Sink& out, const Explanation& explanation) {
    print_paragraph(out, msg("Your answer: {}", claim_in_words(explanation.claim)));
    out.line(msg("Under the rules in force: {}", answer_in_words(explanation.in_force)));
}

void print_reach(Sink& out, const service::FitSearch& search, bool verbose) {
    print_paragraph(
        out, msg("The search covered every reading with up to {}.", departures_in_words(search.depth)));
    if (verbose) {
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

void print_fits(Sink& out, const Explanation& explanation, const std::string& predict, bool verbose) {
    const std::vector<ExplainedReading>& fits = explanation.readings;
    print_hanging(out, "",
                  plural("On this map your program behaves like {} reading of the rules, with {}:",
                         "On this map your program behaves like {} readings of the rules, each with {}:",
                         fits.size(), departures_in_words(std::ssize(fits.front().departures))),
                  Style::strong);
    print_flags(out, fits);
    print_hanging(out, "", msg("One answer can fit by luck, and a bug can act exactly like a reading."));
    print_both_answers(out, explanation);
    for (std::size_t place = 0; place < std::min(fits.size(), Explanation::most_in_full); ++place) {
        print_fit(out, explanation, place, predict);
    }
    print_reach(out, explanation.search, verbose);
    if (!explanation.longer.empty()) {
        print_hanging(out, "",
                      plural("{} other reading fits with more departures; --json lists it.",
                             "{} other readings fit with more departures; --json lists them.",
                             explanation.longer.size()));
    }
    if (explanation.test_map) {
        print_test_map(out, *explanation.test_map);
    }
}

void print_part(Sink& out, const Explanation& explanation, const service::ExplainedPart& part) {
    const Message claim = claim_in_words(part.claim);
    print_paragraph(
        out, part.needs.flags.empty()
                 ? msg("Part of it ({}) is as under the rules in force.", claim)
                 : msg("Part of it ({}) behaves like {}: no reading that was tried gives it otherwise.",
                       claim, shell_words(part.needs.flags)));
    for (const service::Departure departure : part.needs.departures) {
        print_dispute(out, explanation, departure);
    }
}

void print_no_fit(Sink& out, const Explanation& explanation, bool verbose) {
    const service::ClaimedAnswer& claim = explanation.claim;
    print_hanging(out, "", msg("No reading that was tried gives your answer."), Style::bad);
    for (const service::ExplainedPart& part : explanation.parts) {
        print_part(out, explanation, part);
    }
    print_both_answers(out, explanation);
    print_reach(out, explanation.search, verbose);
    const bool failed = claim.no_victory || claim.outcome.value_or(Outcome::victory) != Outcome::victory;
    if (failed && (claim.survivors || claim.days)) {
        print_hanging(out, "",
                      msg("Programs differ in the numbers that they print when the army does not "
                          "arrive: try --outcome alone."));
    } else if (!explanation.search.out_of_work) {
        print_hanging(out, "", msg("Your program may have a bug, or more departures than --depth allows."));
    }
}

void print_singles(Sink& out, const Explanation& explanation) {
    out.line(msg("Under the rules in force: {}", answer_in_words(explanation.in_force)), Style::strong);
    print_paragraph(out, explanation.readings.size() > 1
                             ? msg("Each of these departures from the rules in force changes the answer:")
                             : msg("No single departure from the rules in force changes the answer."));
    for (const ExplainedReading& reading : explanation.readings) {
        for (const service::Departure departure : reading.departures) {
            print_paragraph(
                out, verbatim("{}: {}", shell_words(reading.flags), answer_in_words(reading.answer.value())),
                Style::strong);
            print_dispute(out, explanation, departure);
        }
    }
}

/// The single departures that this map does not tell from the rules in force.
void print_untold(Sink& out, const Explanation& explanation, bool verbose) {
    if (!explanation.unseen.empty() && verbose) {
        print_paragraph(out, msg("This map cannot show these, each taken alone:"));
        print_flags(out, explanation.unseen);
    } else if (!explanation.unseen.empty()) {
        print_paragraph(
            out, plural("This map cannot show {} departure; -v lists it.",
                        "This map cannot show {} departures; -v lists them.", explanation.unseen.size()));
    }
    if (!explanation.unanswered.empty()) {
        print_paragraph(
            out, msg("These give no answer, since a race rolls or fails, or the fighting is too long:"));
        print_flags(out, explanation.unanswered);
    }
}

}  // namespace

void print_explanation(Sink& out, const Explanation& explanation, const std::string& predict, bool verbose) {
    if (explanation.claim.empty()) {
        print_singles(out, explanation);
    } else if (explanation.claim.fits(explanation.in_force)) {
        print_hanging(out, "", msg("On this map your program behaves like the rules in force."), Style::good);
        print_both_answers(out, explanation);
    } else if (explanation.readings.empty()) {
        print_no_fit(out, explanation, verbose);
    } else {
        print_fits(out, explanation, predict, verbose);
    }
    print_untold(out, explanation, verbose);
    out.line();
    print_rules(out, explanation.premises.rules, explanation.premises.overrides);
}

}  // namespace warcast::app
