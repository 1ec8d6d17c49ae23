#include "commands/diagnose/diagnosis_view.hpp"

#include <algorithm>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>

#include <warcast/base/text.hpp>
#include <warcast/events/words.hpp>

#include "commands/diagnose/diagnosis_words.hpp"
#include "commands/diagnose/next_steps.hpp"
#include "render/lines.hpp"
#include "render/narrator.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

using classroom::BugArea;
using classroom::ProgramAnswer;
using classroom::ProgramBug;
using classroom::ProgramVerdict;

constexpr std::size_t most_quoted_bytes = 200;

std::string program_line(const std::string& line) {
    return abridged(boost::replace_all_copy(line, "\t", "  "), most_quoted_bytes);
}

class DiagnosisPage {
public:
    DiagnosisPage(Sink& out, const ProgramReport& report, const DiagnosisTerms& terms, DiagnosisLength length)
        : out_(out),
          report_(report),
          diagnosis_(report.diagnosis),
          terms_(terms),
          whole_(length == DiagnosisLength::page) {}

    void print() const {
        switch (diagnosis_.verdict) {
        case ProgramVerdict::agrees:
            say(msg("Your program agrees with warcast: every answer was right."), Style::good);
            break;
        case ProgramVerdict::reading:
            print_reading();
            break;
        case ProgramVerdict::bug:
            print_bugs();
            break;
        case ProgramVerdict::unreadable:
            return print_unreadable();
        }
        out_.line();
        print_cautions();
        print_sources();
    }

private:
    void say(const Message& words, Style style = Style::plain) const {
        print_hanging(out_, "", words, style);
    }

    void print_lines(const std::string& text, const std::string& lead) const {
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            out_.line(lead + program_line(line));
        }
    }

    void print_steps(const std::vector<NextStep>& steps) const {
        out_.line();
        say(msg("What to try next:"), Style::strong);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            print_hanging(out_, std::to_string(step + 1) + ". ", steps[step].words);
            for (const std::string& command : steps[step].commands) {
                out_.line("     " + command);
            }
        }
    }

    [[nodiscard]] std::vector<std::string> flags_followed() const {
        std::vector<std::string> flags = terms_.flags_in_force;
        flags.insert(flags.end(), diagnosis_.flags.begin(), diagnosis_.flags.end());
        return flags;
    }

    void print_departures() const {
        for (const classroom::Departure departure : classroom::departures_in(diagnosis_.reading)) {
            const classroom::RuleChoice& choice = terms_.readings.choices()[departure.choice];
            const auto meaning = [&choice](std::size_t place) {
                const classroom::RuleChoice::Value& value = choice.values[place];
                return value.meaning.empty() ? Message(value.name) : value.meaning;
            };
            print_hanging(out_, "  ",
                          choice.question.empty() ? Message(choice.name)
                                                  : verbatim("{}: {}", choice.name, choice.question));
            print_hanging(out_, "    ", msg("Behaves like: {}", meaning(departure.value)));
            print_hanging(out_, "    ", msg("In force: {}", meaning(0)), Style::faint);
        }
    }

    void print_reading() const {
        say(plural("No bug found. Your program behaves like a reading that takes {} rule another way.",
                   "No bug found. Your program behaves like a reading that takes {} rules another way.",
                   classroom::departures_in(diagnosis_.reading).size()),
            Style::doubtful);
        out_.line();
        print_departures();
        print_steps(
            {{msg("A bug can act exactly as a reading does. Check that you meant each of these, and that "
                  "your course allows it.")},
             {msg("If so, give `predict` and `diagnose` these flags, and warcast will read the rules as "
                  "you do:"),
              {shell_words(flags_followed())}}});
    }

    void print_bugs() const {
        const std::vector<ProgramBug>& bugs = diagnosis_.bugs;
        say(msg("Your program has a bug: {}.", bug_place_words(bugs.front())), Style::bad);
        if (!diagnosis_.flags.empty()) {
            say(msg("Otherwise it behaves like this reading of the rules, which warcast follows below:"));
            out_.line("  " + shell_words(diagnosis_.flags));
            if (whole_) {
                print_departures();
            }
        }
        print_bug(0);
        for (std::size_t index = 1; index < bugs.size(); ++index) {
            out_.line();
            say(msg("Another fault, which mending the first may cure: {}.", bug_place_words(bugs[index])),
                Style::doubtful);
            if (whole_) {
                print_bug(index);
            }
        }
    }

    void print_bug(std::size_t index) const {
        const ProgramBug& bug = diagnosis_.bugs[index];
        out_.line();
        say(msg("It fails on this small map:"), Style::strong);
        print_lines(bug.map, "");
        out_.line();
        say(msg("Expected: {}", answer_words(bug.expected)));
        say(msg("Your program: {}", answer_words(bug.got, terms_.invocation)));
        if (bug.got_again) {
            say(msg("Your program, run again: {}", answer_words(*bug.got_again, terms_.invocation)));
        } else if (bug.got.kind != ProgramAnswer::Kind::victory) {
            print_lines(bug.got.last_errors.empty() ? bug.got.last_output : bug.got.last_errors, "  | ");
        }
        if (!bug.route.empty() && !bug.got_again) {
            out_.line();
            say(msg("The expected march, along {}:", route_words(bug.route)), Style::strong);
            print_march(bug);
        }
        print_steps(steps_for_bug(bug, bug_map_name(index), flags_followed()));
    }

    /// Tells every road and stop, and the first blows of each battle if the bug may lie in them.
    void print_march(const ProgramBug& bug) const {
        const auto battles = std::ranges::count_if(
            bug.events, [](const Event& event) { return std::holds_alternative<event::BattleStart>(event); });
        const bool tells_blows = bug.area >= BugArea::battle || bug.race;
        const std::ptrdiff_t most = (whole_ ? 60 : 6) / std::max<std::ptrdiff_t>(battles, 1);
        Narrator narrator(out_, {.first = Detail::all().first, .rests = tells_blows}, {});
        std::ptrdiff_t told = 0;
        for (const Event& event : bug.events) {
            if (std::holds_alternative<event::Muster>(event) ||
                std::holds_alternative<event::Verdict>(event)) {
                continue;
            }
            const bool is_blow = std::holds_alternative<event::Turn>(event) ||
                                 std::holds_alternative<event::Faint>(event) ||
                                 std::holds_alternative<event::Repeat>(event);
            told = is_blow ? told + 1 : 0;
            if (!is_blow || (tells_blows && told <= most)) {
                narrator.on_event(0, event);
            } else if (tells_blows && told == most + 1) {
                out_.line(verbatim("           ..."), Style::faint);
            }
        }
    }

    void print_unreadable() const {
        say(msg("No answer could be read from your program: {}.", unreadable_words(report_)), Style::bad);
        if (!diagnosis_.unreadable) {
            return;
        }
        const ProgramAnswer& run = diagnosis_.sample;
        out_.line();
        out_.line(msg("Command: {}", shell_words(terms_.invocation.command)));
        out_.line(msg("Folder: {}", report_.who));
        say(msg("Result: {}", run_ending_words(run, terms_.invocation)));
        if (run.ending != classroom::RunEnding::not_started) {
            say(run.last_output.empty() && run.last_errors.empty() ? msg("It printed nothing.")
                                                                   : msg("The end of its output:"));
            print_lines(run.last_output, "  | ");
            print_lines(run.last_errors, "  | ");
        }
        print_steps(steps_for_unreadable(*diagnosis_.unreadable, terms_.invocation));
    }

    /// Tells what was not checked.
    void print_cautions() const {
        const auto caution = [this](bool holds, const Message& words) {
            if (holds) {
                say(words, Style::doubtful);
            }
        };
        const ProgramAnswer& sample = diagnosis_.sample;
        caution(!sample.survivors,
                msg("The survivors were not compared, since none were found in its output. If "
                    "it does print them, use --survivors-pattern."));
        caution(!sample.days,
                msg("The days were not compared, since none were found in its output. If it does "
                    "print them, use --days-pattern."));
        for (const auto& [race, alias] : diagnosis_.dialect.aliases) {
            caution(true, msg("It knows {} only as {}, so the maps spell it that way.", race, alias));
        }
        caution(diagnosis_.dialect.one_own_village,
                msg("It cannot take a map with two villages marked `propio`, so no more were tried."));
        caution(diagnosis_.dialect.no_empty_village,
                msg("It cannot take a village of 0 inhabitants, so no more were tried."));
        caution(diagnosis_.other_ties,
                msg("Of two equally short routes it may take another than warcast does, which is no bug."));
        caution(diagnosis_.spared_defeats,
                msg("It hangs when the army does not arrive, so few such maps were tried."));
        caution(diagnosis_.cut_short, msg("It hung so often that some checks were not made."));
        caution(report_.left_children,
                msg("It left other processes running when it ended, and warcast stopped them."));
        caution(!diagnosis_.left_to_chance.empty(),
                msg("Left out for using chance: {}", and_list(diagnosis_.left_to_chance)));
    }

    void print_sources() const {
        const ProgramAnswer& sample = diagnosis_.sample;
        say(plural("warcast ran it {} time, and read its answers from lines like these:",
                   "warcast ran it {} times, and read its answers from lines like these:", diagnosis_.runs),
            Style::faint);
        const auto print_source = [this](const auto& number, Message (*words)(std::int64_t)) {
            if (number) {
                out_.line(verbatim("  {} ← {}", words(number->value), program_line(number->line)),
                          Style::faint);
            }
        };
        print_source(sample.survivors, survivors_words);
        print_source(sample.days, days_words);
    }

    Sink& out_;
    const ProgramReport& report_;
    const classroom::Diagnosis& diagnosis_;
    const DiagnosisTerms& terms_;
    bool whole_;
};

}  // namespace

void print_diagnosis(Sink& out, const ProgramReport& report, const DiagnosisTerms& terms,
                     DiagnosisLength length) {
    DiagnosisPage(out, report, terms, length).print();
}

std::string bug_map_name(std::size_t index) { return "bug-" + std::to_string(index + 1) + ".txt"; }

}  // namespace warcast::app
