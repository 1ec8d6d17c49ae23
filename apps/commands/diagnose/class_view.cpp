#include "commands/diagnose/class_view.hpp"

#include <array>

#include "commands/diagnose/diagnosis_words.hpp"
#include "render/shell.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

using classroom::ProgramAnswer;
using classroom::ProgramVerdict;

Message verdict_word(ProgramVerdict verdict) {
    return std::array{msg_as("diagnosis", "agrees"), msg_as("diagnosis", "reading"),
                      msg_as("diagnosis", "bug"), msg_as("diagnosis", "unreadable")}
        .at(static_cast<std::size_t>(verdict));
}

/// What is wrong, and what the verdict does not cover.
Message finding_words(const ProgramReport& report) {
    const classroom::Diagnosis& diagnosis = report.diagnosis;
    if (diagnosis.verdict == ProgramVerdict::unreadable) {
        return unreadable_words(report);
    }
    std::vector<Message> parts;
    if (!diagnosis.bugs.empty()) {
        parts.push_back(bug_place_words(diagnosis.bugs.front()));
    }
    if (!diagnosis.sample.survivors) {
        parts.push_back(msg("it prints no survivors"));
    }
    if (!diagnosis.sample.days) {
        parts.push_back(msg("it prints no days"));
    }
    if (report.left_children) {
        parts.push_back(msg("it leaves processes running"));
    }
    return joined(parts, "; ");
}

Json program_answer_json(const ProgramAnswer& answer) {
    constexpr std::array endings{"exited", "killed", "timed_out", "flooded", "not_started"};
    const auto line_of = [](const std::optional<classroom::PrintedNumber>& number) {
        return number ? Json(number->line) : Json();
    };
    return {{"outcome", outcome_name(answer)},
            {"survivors", value_of(answer.survivors)},
            {"days", value_of(answer.days)},
            {"survivors_line", line_of(answer.survivors)},
            {"days_line", line_of(answer.days)},
            {"ending", endings.at(static_cast<std::size_t>(answer.ending))},
            {"code", answer.code},
            {"output", answer.last_output},
            {"errors", answer.last_errors}};
}

Json bug_json(const classroom::ProgramBug& bug) {
    const Json expected{{"outcome", name_of(bug.expected.outcome)},
                        {"survivors", bug.expected.survivors},
                        {"days", bug.expected.days}};
    return {{"area", name_of(bug.area)},
            {"race", bug.race},
            {"map", bug.map},
            {"expected", expected},
            {"got", program_answer_json(bug.got)},
            {"got_again", bug.got_again ? program_answer_json(*bug.got_again) : Json()},
            {"route", bug.route},
            {"as_if", bug.as_if},
            {"suspects", bug.suspects}};
}

}  // namespace

const char* outcome_name(const ProgramAnswer& answer) {
    return std::array{"crash", "victory", "not feasible"}.at(static_cast<std::size_t>(answer.kind));
}

void print_class(Sink& out, const std::vector<ProgramReport>& reports) {
    TextTable table{.columns = {msg_as("diagnosis", "Folder"), msg_as("diagnosis", "Verdict"),
                                msg_as("diagnosis", "Finding"), msg_as("diagnosis", "Behaves like")}};
    for (const ProgramReport& report : reports) {
        table.rows.push_back({Message(report.who), verdict_word(report.diagnosis.verdict),
                              finding_words(report), Message(shell_words(report.diagnosis.flags))});
    }
    print_table(out, table);
}

void print_class_csv(Sink& out, const std::vector<ProgramReport>& reports) {
    const CsvDialect csv = CsvDialect::of(out);
    out.write(csv.header({"who", "verdict", "area", "race", "flags", "runs", "finding"}));
    for (const ProgramReport& report : reports) {
        const classroom::Diagnosis& diagnosis = report.diagnosis;
        const classroom::ProgramBug* bug = diagnosis.bugs.empty() ? nullptr : &diagnosis.bugs.front();
        out.write(csv.row({report.who, std::string(name_of(diagnosis.verdict)),
                           std::string(bug == nullptr ? "" : name_of(bug->area)),
                           bug == nullptr ? "" : bug->race.value_or(""), shell_words(diagnosis.flags),
                           static_cast<std::int64_t>(diagnosis.runs), finding_words(report).english()}));
    }
}

Json program_json(const ProgramReport& report) {
    const classroom::Diagnosis& diagnosis = report.diagnosis;
    return {{"who", report.who},
            {"verdict", name_of(diagnosis.verdict)},
            {"flags", diagnosis.flags},
            {"faults", json_array(diagnosis.bugs, bug_json)},
            {"runs", diagnosis.runs},
            {"finding", finding_words(report).english()},
            {"sample", diagnosis.runs == 0 ? Json() : program_answer_json(diagnosis.sample)},
            {"left_out", diagnosis.left_to_chance},
            {"left_children", report.left_children},
            {"cut_short", diagnosis.cut_short || diagnosis.spared_defeats},
            {"dialect",
             {{"aliases", diagnosis.dialect.aliases},
              {"one_own_village", diagnosis.dialect.one_own_village},
              {"no_empty_village", diagnosis.dialect.no_empty_village}}}};
}

}  // namespace warcast::app
