#include <warcast/base/json.hpp>

#include "commands/commands.hpp"
#include "engine/context.hpp"
#include "render/run_words.hpp"

namespace warcast::app {
namespace {

Exit forget(Context& context) {
    if (context.arguments.has("--no-record")) {
        throw InputError(msg("forget changes the log, so it does not combine with --no-record"));
    }
    // The run is looked up in a log opened for reading, so that a mistyped --db creates no file.
    const db::Run run = Context(context.engine, context.host, context.voice, context.arguments)
                            .run(*context.arguments.value("RUN"));
    const bool with_map = context.log(db::Access::write).forget(run.id);
    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump({{"run", run.id}, {"map_forgotten", with_map}}));
        return Exit::answered;
    }
    const std::string id = std::to_string(run.id);
    const Message subject = subject_words(run, out.language());
    out.line(with_map ? msg("Forgot run {} ({} {}), and its map, which no other run used.", id, run.command,
                            subject)
                      : msg("Forgot run {} ({} {}).", id, run.command, subject));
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
