#include "commands/commands.hpp"
#include "commands/log/compare_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit compare(Context& context) {
    const std::array runs{context.run(*context.arguments.value("RUN")),
                          context.run(*context.arguments.value("OTHER"))};
    const service::Comparison comparison = service::compare(context.log(), runs, context.progress());
    context.json() ? context.out().write_line(dump(comparison_json(comparison)))
                   : print_comparison(context.out(), comparison);
    return Exit::answered;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = translatable("Set two runs side by side"),
            .example = "warcast compare 1 last",
            .options = {run_argument(), run_argument("OTHER")},
            .run = compare};
}

}  // namespace warcast::app
