#include <warcast/base/log.hpp>

#include "cli/context.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/grade_view.hpp"

namespace warcast::cli {
namespace {

Exit grade(Context& context) {
    const bool csv = context.csv();
    const Rules rules = rules_of(context.arguments);
    const std::filesystem::path path = *context.arguments.value("ANSWERS");
    service::AnswerSheet sheet = service::read_answers(read_map_file(path));
    for (const Message& warning : sheet.warnings) {
        log::warn(warning);
    }
    const service::Grades grades =
        service::grade({std::move(sheet.rows), path.parent_path(), rules}, context.environment());
    for (const Message& fault : grades.map_faults) {
        complain(fault);
    }
    if (context.json()) {
        context.out().write_line(dump(json_array(grades.students, grade_json)));
    } else {
        csv ? print_grades_csv(context.out(), grades.students)
            : print_grades(context.out(), grades.students, rule_flags_as_typed(context.arguments));
    }
    return grades.map_faults.empty() ? Exit::answered : Exit::bad_input;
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
                 csv_option()}),
            .run = grade};
}

}  // namespace warcast::cli
