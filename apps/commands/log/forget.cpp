#include "commands/commands.hpp"
#include "commands/log/history_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit forget(Context& context) {
    if (context.arguments.has("--no-record")) {
        throw InputError(msg("forget changes the log, so it does not combine with --no-record"));
    }
    // Found by a reader, so that a mistyped --db creates no file.
    const db::Run run = Context(context.engine, context.host, context.voice, context.arguments)
                            .run(*context.arguments.value("RUN"));
    const bool with_map = context.log(db::Access::write).forget(run.id);
    context.json() ? context.out().write_line(dump(forgotten_json(run, with_map)))
                   : print_forgotten(context.out(), run, with_map);
    return Exit::answered;
}

}  // namespace

Command forget_command() {
    return {.name = "forget",
            .summary = translatable("Delete a run from the log"),
            .example = "warcast forget last",
            .options = {run_argument()},
            .run = forget};
}

}  // namespace warcast::app
