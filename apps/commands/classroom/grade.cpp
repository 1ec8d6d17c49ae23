#include "commands/classroom/grade.hpp"

#include <warcast/base/file.hpp>

#include "commands/classroom/exam_rules.hpp"
#include "commands/classroom/grade_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

void tell_of_rows(const Voice& voice, const std::string& file, const classroom::AnswerSheet& sheet) {
    for (const Fault& warning : sheet.warnings) {
        voice.warn(file, warning);
    }
    for (const Fault& fault : sheet.faults) {
        voice.error(MapError(file, {fault}));
    }
}

void tell_why_ungraded(const Voice& voice, const classroom::MapReport& map) {
    try {
        std::rethrow_exception(map.error);
    } catch (const MapError& error) {
        voice.error(error);
    } catch (const Error& error) {
        const bool names_the_file = std::string_view(error.what()).starts_with(printable(map.file) + ":");
        names_the_file ? voice.refuse(error.message()) : voice.refuse(map.file, error.message());
    }
}

void tell_of_maps(const Voice& voice, const classroom::Grades& grades) {
    for (const classroom::MapReport& map : grades.maps) {
        for (const Fault& warning : map.warnings) {
            voice.warn(map.file, warning);
        }
    }
    for (const Message& warning : grades.warnings) {
        voice.warn(warning);
    }
    for (const classroom::MapReport& map : grades.maps) {
        if (map.error) {
            tell_why_ungraded(voice, map);
        }
    }
}

/// A folder with no saved rules has no flags. A faulty file gives null.
Json flags_saved_in(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(folder / exam_rules_name, ignored)) {
        return Json::array();
    }
    const Json saved = Json::parse(read_file(folder / exam_rules_name), nullptr, false);
    return saved.contains("flags") ? saved["flags"] : Json();
}

/// The rules lie beside the maps, which need not lie beside the answers.
std::filesystem::path exam_folder(const classroom::ClassAnswers& answers, const Arguments& arguments) {
    const std::set<std::filesystem::path> folders = classroom::map_folders(answers);
    if (folders.empty()) {
        return answers.folder;
    }
    const std::filesystem::path& first = *folders.begin();
    for (const std::filesystem::path& other : folders) {
        if (rule_flags(arguments).empty() && flags_saved_in(other) != flags_saved_in(first)) {
            throw InputError(msg(
                "the maps in {} and in {} have different rules: grade them apart, or give the rules as flags",
                quote(("." / first).string()), quote(("." / other).string())));
        }
    }
    return first;
}

Exit grade(Context& context) {
    const bool csv = context.csv();
    const auto [students, all_marked] = mark_answers(context);
    if (context.json()) {
        context.out().write_line(dump(json_array(students, grade_json)));
    } else {
        csv ? print_grades_csv(context.out(), students)
            : print_grades(context.out(), students,
                           {rule_flags_as_typed(context.arguments), context.arguments.has("-v")});
    }
    return all_marked ? Exit::answered : Exit::bad_input;
}

}  // namespace

Marks mark_answers(Context& context) {
    std::vector<classroom::ColumnChoice> columns;
    std::ranges::transform(context.arguments.values("--column"), std::back_inserter(columns),
                           classroom::column_choice);
    const std::filesystem::path path = *context.arguments.value("ANSWERS");
    const MapFile file = context.read(path.string());
    classroom::AnswerSheet sheet = classroom::read_answers(file, columns);
    tell_of_rows(context.voice, file.name, sheet);

    const classroom::ClassAnswers answers{std::move(sheet.rows), path.parent_path()};
    adopt_exam_rules(context, exam_folder(answers, context.arguments));
    const Rules rules = rules_of(context.arguments);
    classroom::Grades grades = classroom::grade(answers, context.roster(), rules, context.workers());
    tell_of_maps(context.voice, grades);
    const bool all_graded = std::ranges::none_of(
        grades.maps, [](const classroom::MapReport& map) { return map.error != nullptr; });
    return {std::move(grades.students), sheet.faults.empty() && all_graded};
}

Command grade_command() {
    return {.name = "grade",
            .summary = translatable("Mark a class's answers, and find how each student read the rules"),
            .example = "warcast grade exam/answers.csv\nwarcast grade exam/answers.csv --recruit --csv",
            .options = with_rule_options(
                {{.name = "ANSWERS",
                  .help = translatable("A CSV file of up to 100,000 rows of who, map, outcome, survivors and "
                                       "days. Its maps lie beside it, and have up to 10,000 villages"),
                  .required = true},
                 {.name = "--column",
                  .value = "FIELD=HEADER",
                  .help = translatable(
                      "Take who, map, outcome, survivors or days from the column with that header")},
                 csv_option()}),
            .run = grade};
}

}  // namespace warcast::app
