#include <algorithm>
#include <iterator>

#include <warcast/base/json.hpp>

#include "commands/commands.hpp"
#include "engine/context.hpp"
#include "render/run_words.hpp"

namespace warcast::app {
namespace {

struct Forgotten {
    db::RunId run = 0;
    std::string command;
    Message subject;
    bool with_map = false;
};

/// The runs are looked up in a log opened for reading, so that a mistyped --db creates no file.
std::vector<Forgotten> runs_to_forget(const Context& context) {
    Context reader(context.engine, context.host, context.voice, context.arguments);
    std::vector<Forgotten> runs;
    for (const std::string& word : context.arguments.values("RUN")) {
        const db::Run run = reader.run(word);
        if (std::ranges::find(runs, run.id, &Forgotten::run) == runs.end()) {
            runs.push_back({run.id, run.command, subject_words(run, context.out().language())});
        }
    }
    return runs;
}

Json forgotten_json(const Forgotten& gone) { return {{"run", gone.run}, {"map_forgotten", gone.with_map}}; }

Message forgotten_words(const Forgotten& gone) {
    const std::string id = std::to_string(gone.run);
    return gone.with_map ? msg("Forgot run {} ({} {}), and its map, which no other run used.", id,
                               gone.command, gone.subject)
                         : msg("Forgot run {} ({} {}).", id, gone.command, gone.subject);
}

Exit forget(Context& context) {
    if (context.arguments.has("--no-record")) {
        throw InputError(msg("forget changes the log, so it does not combine with --no-record"));
    }
    std::vector<Forgotten> runs = runs_to_forget(context);
    std::vector<db::RunId> ids;
    std::ranges::transform(runs, std::back_inserter(ids), &Forgotten::run);
    for (const db::RunId id : context.log(db::Access::write).forget_each(ids)) {
        std::ranges::find(runs, id, &Forgotten::run)->with_map = true;
    }
    if (context.json()) {
        const bool several = context.arguments.values("RUN").size() > 1;
        context.out().write_line(
            dump(several ? json_array(runs, forgotten_json) : forgotten_json(runs.front())));
        return Exit::answered;
    }
    for (const Forgotten& gone : runs) {
        context.out().line(forgotten_words(gone));
    }
    return Exit::answered;
}

}  // namespace

Command forget_command() {
    return {.name = "forget",
            .summary = translatable("Delete runs from the log"),
            .example = "warcast forget last\nwarcast forget 3 4 7",
            .options = {{.name = "RUN",
                         .help = translatable("One run's id or several, or last"),
                         .required = true,
                         .list = true}},
            .run = forget};
}

}  // namespace warcast::app
