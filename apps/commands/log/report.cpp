#include <warcast/base/json.hpp>

#include "commands/commands.hpp"
#include "commands/common/output_file.hpp"
#include "engine/context.hpp"
#include "render/run_words.hpp"
#include "report/page.hpp"

namespace warcast::app {
namespace {

Exit write_report(Context& context) {
    const db::Run run = context.run(*context.arguments.value("RUN"));
    const std::string file = *context.arguments.value("-o");
    const OutputFile output(context.host, file, context.log().path(), OutputFile::Content::page);
    const bool has_map = std::holds_alternative<db::CampaignInput>(run.input);
    if (has_map) {
        output.refuse_if_map([&] { return context.log().map_of(run); });
    }
    if (context.json()) {
        output.refuse_beside_json();
    }

    Sink& out = context.out();
    const std::string page = report::page_of(context.log(), run, out.language(), context.progress());
    output.write(page, out);
    if (context.json()) {
        out.write_line(dump({{"run", run.id},
                             {"file", file},
                             {"bytes", page.size()},
                             {"command", run.command},
                             {"map", has_map ? Json(run.summary.subject) : Json()},
                             {"subject", run.summary.subject}}));
    } else if (!output.is_standard_output()) {
        out.line(msg("Wrote run {} ({} {}) to {} ({} kB). Open it in a browser.", std::to_string(run.id),
                     run.command, subject_words(run, out.language()), file, page.size() / 1000));
    }
    return Exit::answered;
}

}  // namespace

Command report_command() {
    return {.name = "report",
            .summary = translatable("Write a run as one web page, with its map, charts and battles"),
            .example = "warcast report last -o report.html",
            .options = {run_argument(),
                        {.name = "-o",
                         .value = "FILE",
                         .help = translatable("The HTML file to write, or - for standard output"),
                         .required = true,
                         .alias = "--output"}},
            .run = write_report};
}

}  // namespace warcast::app
