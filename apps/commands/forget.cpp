#include <fmt/format.h>

#include <warcast/base/json.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"

namespace warcast::cli {
namespace {

Exit forget(Context& context) {
    if (context.arguments.has("--no-record")) {
        throw InputError("forget changes the log, so it does not combine with --no-record");
    }
    // Found by a reader, so that a mistyped --db creates no file.
    const db::Run run = Context(context.arguments, context.out()).run(*context.arguments.value("RUN"));
    const bool with_map = context.log(db::Access::write).forget(run.id);
    print_line(context.json() ? dump({{"run", run.id}, {"map_forgotten", with_map}})
                              : printable(fmt::format(
                                    "Forgot run {} ({} {}){}.", run.id, run.command, run.summary.subject,
                                    with_map ? ", and its map, which no other run used" : "")));
    return Exit::answered;
}

}  // namespace

Command forget_command() {
    return {.name = "forget",
            .summary = "Delete a run from the log",
            .example = "warcast forget last",
            .options = {run_argument()},
            .run = forget};
}

}  // namespace warcast::cli
