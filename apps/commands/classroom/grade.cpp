#include <warcast/base/file.hpp>

#include "commands/classroom/exam_rules.hpp"
#include "commands/classroom/grade_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

void report_trouble(const Voice& voice, const std::vector<Message>& warnings,
                    const std::vector<Message>& faults) {
    for (const Message& warning : warnings) {
        voice.warn(warning);
    }
    for (const Message& fault : faults) {
        voice.refuse(fault);
    }
}

/// No file means no flags, and a faulty one gives null.
Json flags_saved_in(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(folder / exam_rules_name, ignored)) {
        return Json::array();
    }
    const Json saved = Json::parse(read_file(folder / exam_rules_name), nullptr, false);
    return saved.contains("flags") ? saved["flags"] : Json();
}

/// The rules lie beside the maps, which need not lie beside the answers.
std::filesystem::path exam_folder(const service::GradeRequest& request, const Arguments& arguments) {
    const std::set<std::filesystem::path> folders = service::map_folders(request);
    if (folders.empty()) {
        return request.folder;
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
    std::vector<service::ColumnChoice> columns;
    std::ranges::transform(context.arguments.values("--column"), std::back_inserter(columns),
                           service::column_choice);
    const std::filesystem::path path = *context.arguments.value("ANSWERS");
    service::AnswerSheet sheet = service::read_answers(context.read(path.string()), columns);
    report_trouble(context.voice, sheet.warnings, sheet.faults);

    service::GradeRequest request{std::move(sheet.rows), path.parent_path()};
    adopt_exam_rules(context, exam_folder(request, context.arguments));
    request.rules = rules_of(context.arguments);
    const service::Grades grades = service::grade(request, context.environment());
    report_trouble(context.voice, grades.warnings, grades.map_faults);
    if (context.json()) {
        context.out().write_line(dump(json_array(grades.students, grade_json)));
    } else {
        csv ? print_grades_csv(context.out(), grades.students)
            : print_grades(context.out(), grades.students,
                           {rule_flags_as_typed(context.arguments), context.arguments.has("-v")});
    }
    return sheet.faults.empty() && grades.map_faults.empty() ? Exit::answered : Exit::bad_input;
}

}  // namespace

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
