#include "commands/classroom/grade_view.hpp"

#include <array>
#include <span>

#include <warcast/events/words.hpp>

#include "render/lines.hpp"
#include "render/shell.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

using classroom::Fit;
using classroom::Grade;

const char* fit_name(Fit fit) {
    return std::array{"fits", "doubtful", "none"}.at(static_cast<std::size_t>(fit));
}

std::vector<std::string> unexplained_maps(const Grade& grade) {
    std::vector<std::string> maps;
    std::ranges::transform(grade.unexplained, std::back_inserter(maps), &classroom::UnexplainedAnswer::map);
    return maps;
}

Message given_words(const classroom::GivenAnswer& given) {
    if (given.failed) {
        return msg("no answer");
    }
    if (given.infeasible) {
        return msg("not feasible");
    }
    std::vector<Message> parts;
    if (given.survivors) {
        parts.push_back(*given.survivors < 0 ? msg("negative survivors")
                                             : plural("{} survivor", "{} survivors", *given.survivors));
    }
    if (given.days) {
        parts.push_back(*given.days < 0 ? msg("negative days") : plural("{} day", "{} days", *given.days));
    }
    return parts.empty() && given.outcome ? word_of(*given.outcome) : and_list(parts);
}

Message expected_words(const std::optional<classroom::MapAnswer>& answer) {
    if (!answer) {
        return msg("no answer");
    }
    return answer->outcome == Outcome::victory
               ? given_words({answer->outcome, answer->survivors, answer->days})
               : word_of(answer->outcome);
}

void add_disputed_rule(Remarks& remarks, const classroom::DisputedRule& rule) {
    const auto meaning = [&](std::size_t place) {
        const classroom::RuleChoice::Value& value = rule.choice.values[place];
        return value.meaning.english().empty() ? Message(value.name) : value.meaning;
    };
    const std::string& name = rule.choice.name;
    const Message& question = rule.choice.question;
    remarks.push_back({2, question.english().empty() ? Message(name) : verbatim("{}: {}", name, question)});
    remarks.push_back({3, msg("Behaves like: {}", meaning(rule.value))});
    remarks.push_back({3, msg("In force: {}", meaning(0)), Style::faint});
}

void add_departures(Remarks& remarks, const std::vector<classroom::DisputedRule>& rules,
                    const GradeDetail& detail) {
    for (const classroom::DisputedRule& rule : rules) {
        add_disputed_rule(remarks, rule);
    }
    remarks.push_back({.depth = 1,
                       .words = msg("Flags:{} {}", detail.flags_in_force, shell_words(flags_of(rules))),
                       .to_copy = true});
}

void add_misfit(Remarks& remarks, const Grade& grade, const GradeDetail& detail) {
    remarks.push_back({1, msg("Fits no reading. Look for a bug."), Style::bad});
    if (!grade.clear_departures.empty()) {
        remarks.push_back({1, plural("Even so, it clearly behaves like a reading with {} departure:",
                                     "Even so, it clearly behaves like a reading with {} departures:",
                                     grade.clear_departures.size())});
        add_departures(remarks, grade.clear_departures, detail);
    }
    if (detail.verbose) {
        remarks.push_back({1,
                           msg("The best reading found explains {} of {}, which may be luck.",
                               grade.explained, grade.answers),
                           Style::faint});
    }
}

Sentence verdict_in_force(const Grade& grade) {
    if (!grade.unexplained.empty()) {
        return {msg("No other reading explains more than the rules in force.")};
    }
    if (grade.incomplete > 0 || !grade.left_out.empty() || !grade.unmarked.empty()) {
        return {msg("Agrees with the rules in force, as far as the answers go."), Style::doubtful};
    }
    return {msg("Follows the rules in force."), Style::good};
}

void add_reading_found(Remarks& remarks, const Grade& grade, const GradeDetail& detail) {
    if (grade.fit == Fit::none) {
        add_misfit(remarks, grade, detail);
    } else if (grade.reading.empty()) {
        const auto [words, style] = verdict_in_force(grade);
        remarks.push_back({1, words, style});
    } else {
        remarks.push_back({1, plural("Behaves like a reading with {} departure, on {} of {}:",
                                     "Behaves like a reading with {} departures, on {} of {}:",
                                     grade.reading.size(), grade.explained, grade.answers)});
        add_departures(remarks, grade.reading, detail);
    }
    if (grade.fit == Fit::doubtful) {
        remarks.push_back(
            {1, msg("These answers hold too few numbers to tell a reading from luck: try more maps."),
             Style::doubtful});
    }
    if (grade.cut_short) {
        remarks.push_back({1,
                           msg("The search was cut short, since these marches are long: try smaller maps."),
                           Style::doubtful});
    }
}

/// A reading that does not fit says nothing of what the program should print, so the rules in force do.
void add_maps_to_look_at(Remarks& remarks, const Grade& grade, bool all) {
    const std::size_t most_shown = all ? grade.unexplained.size() : 5;
    if (grade.unexplained.empty()) {
        return;
    }
    remarks.push_back({1, msg("Maps to look at, smallest first:")});
    const std::size_t shown = std::min(most_shown, grade.unexplained.size());
    for (const classroom::UnexplainedAnswer& answer : std::span(grade.unexplained).first(shown)) {
        const Message given = given_words(answer.given);
        remarks.push_back(
            {2, grade.fit == Fit::none || grade.reading.empty()
                    ? msg("{}: {}, where the rules give {}", answer.map, given, expected_words(answer.right))
                    : msg("{}: {}, where that reading gives {}", answer.map, given,
                          expected_words(answer.expected))});
    }
    if (const std::size_t rest = grade.unexplained.size() - shown; rest > 0) {
        remarks.push_back(
            {2, plural("and {} more map, which --csv lists", "and {} more maps, which --csv lists", rest)});
    }
}

/// Tells what the mark does not cover.
void add_gaps(Remarks& remarks, const Grade& grade) {
    if (grade.incomplete > 0) {
        remarks.push_back({1,
                           plural("{} answer is incomplete: a victory needs its survivors and its days.",
                                  "{} answers are incomplete: a victory needs its survivors and its days.",
                                  grade.incomplete),
                           Style::doubtful});
    }
    if (!grade.left_out.empty()) {
        remarks.push_back({1,
                           plural("Left out {} of the class's maps.", "Left out {} of the class's maps.",
                                  grade.left_out.size()),
                           Style::doubtful});
    }
    if (!grade.unmarked.empty()) {
        remarks.push_back(
            {1,
             plural("{} row is not marked, since it is empty or faulty, or its map is.",
                    "{} rows are not marked, since they are empty or faulty, or their maps are.",
                    grade.unmarked.size()),
             Style::doubtful});
    }
}

void print_grade(Sink& out, const Grade& grade, const GradeDetail& detail) {
    out.line(plural("{1}: {0} right answer of {2}", "{1}: {0} right answers of {2}", grade.right, grade.who,
                    grade.answers),
             Style::strong);
    for (const Remark& remark : remarks_on(grade, detail)) {
        const std::string indent(2 * remark.depth, ' ');
        remark.to_copy ? out.line(verbatim("{}{}", indent, remark.words))
                       : print_hanging(out, indent, remark.words, remark.style);
    }
}

}  // namespace

Remarks remarks_on(const Grade& grade, const GradeDetail& detail) {
    Remarks remarks;
    add_gaps(remarks, grade);
    if (grade.answers > 0) {
        add_reading_found(remarks, grade, detail);
        add_maps_to_look_at(remarks, grade, detail.verbose);
    }
    return remarks;
}

Json grade_json(const Grade& grade) {
    return {{"who", grade.who},
            {"answers", grade.answers},
            {"right", grade.right},
            {"flags", flags_of(grade.reading)},
            {"explained", grade.explained},
            {"unexplained", unexplained_maps(grade)},
            {"fit", fit_name(grade.fit)},
            {"unmarked", grade.unmarked},
            {"cut_short", grade.cut_short},
            {"incomplete", grade.incomplete},
            {"left_out", grade.left_out},
            {"clear_flags", flags_of(grade.clear_departures)}};
}

void print_grades_csv(Sink& out, const std::vector<Grade>& grades) {
    const auto count = [](std::size_t number) { return static_cast<std::int64_t>(number); };
    const CsvDialect csv = CsvDialect::of(out);
    out.write(csv.header({"who", "answers", "right", "flags", "explained", "unexplained", "fit", "unmarked",
                          "incomplete", "left_out", "clear_flags"}));
    for (const Grade& grade : grades) {
        out.write(csv.row(
            {grade.who, count(grade.answers), count(grade.right), shell_words(flags_of(grade.reading)),
             count(grade.explained), joined(unexplained_maps(grade), " ").english(), fit_name(grade.fit),
             joined(grade.unmarked, " ").english(), count(grade.incomplete),
             joined(grade.left_out, " ").english(), shell_words(flags_of(grade.clear_departures))}));
    }
}

void print_grades(Sink& out, const std::vector<Grade>& grades, const GradeDetail& detail) {
    for (const Grade& grade : grades) {
        if (&grade != grades.data()) {
            out.line();
        }
        print_grade(out, grade, detail);
    }
}

}  // namespace warcast::app
