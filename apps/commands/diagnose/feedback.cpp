#include "commands/diagnose/feedback.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <warcast/base/unicode.hpp>

#include "commands/classroom/exam_rules.hpp"
#include "commands/common/new_files.hpp"
#include "commands/common/rule_options.hpp"
#include "commands/diagnose/class_view.hpp"
#include "commands/diagnose/diagnosis_view.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

constexpr const char* answers_name = "answers.csv";
constexpr const char* maps_name = "maps";

class PageSink final : public Sink {
public:
    using Sink::Sink;
    void write(std::string_view piece) override { text += piece; }

    std::string text;
};

/// The parts of a folder's whole path, with the last first.
std::vector<std::string> names_upwards(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& part : std::filesystem::absolute(folder).lexically_normal().relative_path()) {
        if (!part.empty()) {
            names.insert(names.begin(), part.string());
        }
    }
    return names;
}

/// The folder's own name, after as many of its parents' as tell it from the others: "group1-src".
std::string distinct_name(const std::string& folder, const std::vector<std::string>& all) {
    const std::vector<std::string> own = names_upwards(folder);
    std::string name = own.empty() ? "program" : own.front();
    std::size_t used = 1;
    for (const std::string& other : all) {
        const std::vector<std::string> theirs = names_upwards(other);
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(own, theirs).in1 - own.begin());
        for (; shared < own.size() && used <= shared; ++used) {
            name.insert(0, own[used] + "-");
        }
    }
    return name;
}

}  // namespace

FeedbackFolder::FeedbackFolder(std::filesystem::path folder, const std::vector<std::string>& programs)
    : folder_(std::move(folder)) {
    std::vector<std::string> names{answers_name, maps_name};
    std::set<std::string> taken(names.begin(), names.end());
    for (const std::string& program : programs) {
        std::string name = distinct_name(program, programs);
        while (!taken.insert(case_folded(name)).second) {
            name += '_';
        }
        names.push_back(names_[program] = name);
    }
    refuse_to_overwrite(folder_, names);
}

void FeedbackFolder::write_page(const ProgramReport& report, const DiagnosisTerms& terms,
                                const Language& language) const {
    PageSink page(language);
    print_diagnosis(page, report, terms, DiagnosisLength::page);
    std::vector<NewFile> files{{"feedback.txt", page.text}};
    for (const classroom::ProgramBug& bug : report.diagnosis.bugs) {
        files.push_back({bug_map_name(files.size() - 1), bug.map});
    }
    write_new_files(folder_ / names_.at(report.who), files);
}

void FeedbackFolder::write_answers(const std::vector<ProgramReport>& reports, const Context& context) const {
    const CsvDialect csv = CsvDialect::of(context.out());
    std::string sheet = csv.header({"who", "map", "outcome", "survivors", "days"});
    std::vector<NewFile> maps;
    std::map<std::string, std::string> name_of_map;
    for (const ProgramReport& report : reports) {
        if (report.diagnosis.verdict == classroom::ProgramVerdict::unreadable) {
            continue;
        }
        std::set<std::string> answered;
        for (const auto& [map, answer] : report.diagnosis.answers) {
            const auto [named, is_new] =
                name_of_map.try_emplace(map, fmt::format("map-{:04}.txt", maps.size() + 1));
            if (is_new) {
                maps.push_back({named->second, map});
            }
            if (answered.insert(named->second).second) {
                sheet += csv.row({names_.at(report.who), fmt::format("{}/{}", maps_name, named->second),
                                  outcome_name(answer), or_blank<Cell>(value_of(answer.survivors)),
                                  or_blank<Cell>(value_of(answer.days))});
            }
        }
    }
    maps.push_back(
        {exam_rules_name, dump({{"flags", rule_flags(context.arguments)}, {"races", Json::array()}}) + "\n"});
    write_new_files(folder_ / maps_name, maps);
    write_new_files(folder_, {{answers_name, sheet}});
}

}  // namespace warcast::app
