#include "views/explain_view.hpp"

#include <algorithm>

#include <warcast/events/words.hpp>

#include "views/lines.hpp"
#include "views/shell.hpp"

namespace warcast::cli {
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

void print_flag_list(Sink& out, const Message& title, const std::vector<ExplainedReading>& readings) {
    if (!readings.empty()) {
        print_paragraph(out, title);
    }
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

void print_reach(Sink& out, const service::FitSearch& search) {
    print_paragraph(out, plural("The search tried {} reading: all with up to {} that this map can show.",
                                "The search tried {} readings: all with up to {} that this map can show.",
                                search.tried, departures_in_words(search.depth)));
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

void print_fits(Sink& out, const Explanation& explanation, const std::string& predict) {
    const std::vector<ExplainedReading>& fits = explanation.readings;
    print_paragraph(
        out, plural("{} reading gives your answer with {} from the rules in force, and none with fewer.",
                    "{} readings give your answer with {} from the rules in force, and none with fewer.",
                    fits.size(), departures_in_words(std::ssize(fits.front().departures))));
    const std::size_t in_full = std::min(fits.size(), Explanation::most_in_full);
    for (std::size_t place = 0; place < in_full; ++place) {
        print_fit(out, explanation, place, predict);
    }
    print_flag_list(out, msg("These fit too:"),
                    {fits.begin() + static_cast<std::ptrdiff_t>(in_full), fits.end()});
    print_reach(out, explanation.search);
    if (!explanation.longer.empty()) {
        print_hanging(out, "",
                      plural("{} other reading fits with more departures; --json lists it.",
                             "{} other readings fit with more departures; --json lists them.",
                             explanation.longer.size()));
    }
    print_hanging(out, "",
                  msg("One answer can fit by luck: your program may have more departures, or a bug."));
    if (explanation.test_map) {
        print_test_map(out, *explanation.test_map);
    }
}

void print_no_fit(Sink& out, const Explanation& explanation) {
    const service::ClaimedAnswer& claim = explanation.claim;
    print_paragraph(out, msg("No reading that was tried gives your answer."), Style::bad);
    print_reach(out, explanation.search);
    if (claim.outcome.value_or(Outcome::victory) != Outcome::victory && (claim.survivors || claim.days)) {
        print_hanging(out, "",
                      msg("Programs differ in the numbers that they print when the army does not "
                          "arrive: try --outcome alone."));
    } else if (!explanation.search.out_of_work) {
        print_hanging(out, "",
                      msg("Your program may have a bug, or more departures than --depth allows. Give "
                          "--survivors or --days alone to see which of them can be explained."));
    }
}

void print_singles(Sink& out, const Explanation& explanation) {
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
    print_flag_list(out, msg("This map cannot show these, each taken alone:"), explanation.unseen);
}

}  // namespace

void print_explanation(Sink& out, const Explanation& explanation, const std::string& predict) {
    out.line(msg("Under the rules in force: {}", answer_in_words(explanation.in_force)), Style::strong);
    if (explanation.claim.empty()) {
        print_singles(out, explanation);
    } else {
        out.line(msg("Your answer: {}", claim_in_words(explanation.claim)), Style::strong);
        if (explanation.claim.fits(explanation.in_force)) {
            print_paragraph(out, msg("Your answer is that of the rules in force."), Style::good);
            print_flag_list(out,
                            msg("Each of these departures gives it too, so this map cannot rule them out:"),
                            explanation.unseen);
        } else if (explanation.readings.empty()) {
            print_no_fit(out, explanation);
        } else {
            print_fits(out, explanation, predict);
        }
    }
    print_flag_list(out,
                    msg("These give no answer, since a race rolls or fails, or the fighting is too long:"),
                    explanation.unanswered);
    out.line();
    print_rules(out, explanation.premises.rules, explanation.premises.overrides);
}

}  // namespace warcast::cli
