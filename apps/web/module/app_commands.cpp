#include "web/module/app_commands.hpp"

#include "commands/classroom/explain.hpp"
#include "commands/commands.hpp"
#include "engine/context.hpp"
#include "report/page.hpp"
#include "web/module/campaign_questions.hpp"
#include "web/module/history_questions.hpp"
#include "web/module/marks.hpp"
#include "web/module/risk_questions.hpp"

namespace warcast::web {
namespace {

using app::Context;

/// A question whose answer is one JSON document.
app::Command question(const char* name, std::vector<Option> options, Json (*answer)(Context&)) {
    return {.name = name, .options = std::move(options), .run = [answer](Context& context) {
                context.out().write(dump(answer(context)));
                return app::Exit::answered;
            }};
}

Json words(Context& context) { return report::language_json(context.out().language(), {"page", "app"}); }

Json run_report(Context& context) {
    const db::Run run = context.run(*context.arguments.value("RUN"));
    return report::report_json(context.log(), run, context.out().language(), context.progress());
}

/// The command of the same name, but with the sentences of its JSON in the reader's language.
app::Command translated_explain() {
    app::Command explain = app::explain_command();
    explain.run = [](Context& context) { return app::explain_answer(context, context.out().language()); };
    return explain;
}

}  // namespace

app::Command app_commands() {
    return {.name = "warcast",
            .commands = {
                question("words", {}, words),
                question("text", {{.name = "FILE", .required = true}, {.name = "--script"}}, file_text),
                question("rules", {}, rule_tables), translated_explain(),
                question("marks", app::grade_command().options, marks),
                question("columns", {{.name = "ANSWERS", .required = true}}, answer_columns),
                question("runs", {{.name = "LIMIT", .required = true}, {.name = "--check"}}, newest_runs),
                question("risk-rules", {}, risk_rules), question("last-risk-seed", {}, last_risk_seed),
                question("report", {{.name = "RUN", .required = true}}, run_report)}};
}

}  // namespace warcast::web
