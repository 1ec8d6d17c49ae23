#include "commands/classroom/exam_rules.hpp"

#include <warcast/base/file.hpp>
#include <warcast/base/json.hpp>

#include "commands/common/rule_options.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

struct ExamRules {
    std::vector<Argument> flags;
    std::vector<std::string> missing_races;
};

/// Only rule flags are taken, since the file may have come from anyone.
std::vector<Argument> rule_flags_in(const std::vector<std::string>& words) {
    const std::vector<Option> options = rule_flag_options();
    std::vector<Argument> flags;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto option = std::ranges::find(options, *word, &Option::name);
        if (option == options.end()) {
            throw InputError(msg("{} is not a flag that chooses a rule", quote(*word)));
        }
        if (!option->value.empty() && ++word == words.end()) {
            throw InputError(msg("{0} needs a value: write {0} {1}", option->name, option->value));
        }
        flags.push_back({option->name, option->value.empty() ? "" : *word});
    }
    return flags;
}

/// Leaves out the settings of races that are not loaded, and tries the other flags.
ExamRules exam_rules_in(const Json& json, Roster roster) {
    ExamRules exam;
    for (const std::string& race : json.at("races").get<std::vector<std::string>>()) {
        if (roster.find_race(race) == nullptr) {
            exam.missing_races.push_back(printable(race));
        }
    }
    Arguments trial;
    for (const Argument& flag : rule_flags_in(json.at("flags").get<std::vector<std::string>>())) {
        if (flag.name == "--set") {
            if (roster.find_race(race_set_by(flag.value)) == nullptr) {
                continue;
            }
            roster.set(flag.value);
        }
        trial.add(flag.name, flag.value);
        exam.flags.push_back(flag);
    }
    rules_of(trial);
    return exam;
}

ExamRules read_exam_rules(const std::filesystem::path& file, const Roster& roster) {
    const std::string bytes = read_file(file);
    try {
        return exam_rules_in(Json::parse(bytes), roster);
    } catch (const Json::exception&) {
        throw InputError(
            msg("{}: this is not an exam's rules, as `generate` saves them: mend it or remove it",
                printable(file.string())));
    } catch (const InputError& error) {
        throw InputError(verbatim("{}: {}", printable(file.string()), error.message()));
    }
}

}  // namespace

void adopt_exam_rules(Context& context, const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / exam_rules_name;
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return;
    }
    const std::string name = printable(file.string());
    if (!rule_flags(context.arguments).empty()) {
        return context.voice.note(
            msg("the rule flags that you gave replace the exam's own rules, in {}", name));
    }
    const ExamRules exam = read_exam_rules(file, context.plain_roster());
    for (const Argument& flag : exam.flags) {
        context.arguments.add(flag.name, flag.value);
    }
    context.voice.note(exam.flags.empty() ? msg("using the exam's rules, from {}: the default ones", name)
                                          : msg("using the exam's rules, from {}: {}", name,
                                                printable(shell_words(rule_flags(context.arguments)))));
    if (!exam.missing_races.empty()) {
        context.voice.warn(
            msg("the exam has races that are not loaded: {}. Name their plugins with --plugins",
                and_list(exam.missing_races)));
    }
}

}  // namespace warcast::app
