#include <algorithm>

#include "commands/commands.hpp"
#include "commands/log/verify_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

/// Throws InputError unless each override fits a race in reach, or one of the run's stored scripts.
void check_overrides(const db::Run& run, const std::vector<std::string>& overrides, Roster roster) {
    for (const db::PluginStamp& used : run.plugins) {
        if (!overrides.empty() && used.script && roster.find_race(used.name) == nullptr) {
            roster.load_script(used.script->file, used.script->source);
        }
    }
    for (const std::string& assignment : overrides) {
        roster.set(assignment);
    }
}

VerifiedRun play_again(Context& context, db::Run run) {
    db::Verification result = db::verify(context.log(), run, context.plain_roster(),
                                         context.arguments.values("--set"), context.progress());
    return {std::move(run), std::move(result)};
}

Exit verify_all(Context& context) {
    context.roster();  // refuses a bad --set
    const db::EventLog& log = context.log();
    log.check();
    std::vector<db::HistoryEntry> entries = log.history();
    std::ranges::reverse(entries);
    std::vector<VerifiedRun> runs;
    for (const db::HistoryEntry& entry : entries) {
        context.progress()(translatable("Verifying"),
                           static_cast<double>(runs.size()) / static_cast<double>(entries.size()));
        db::Run run = log.run(entry.id);
        run.summary = {entry.subject, entry.outcome};  // a game's tables can be large, and are not compared
        runs.push_back(play_again(context, std::move(run)));
    }
    const bool ok = std::ranges::all_of(runs, &db::Verification::ok, &VerifiedRun::result);
    context.json()
        ? context.out().write_line(dump({{"ok", ok}, {"runs", json_array(runs, verification_json)}}))
        : print_verifications(context.out(), runs);
    return ok ? Exit::answered : Exit::fault;
}

Exit verify(Context& context) {
    const auto word = context.arguments.value("RUN");
    if (word.has_value() == context.arguments.has("--all")) {
        throw InputError(msg("verify takes either a RUN or --all"));
    }
    if (!word) {
        return verify_all(context);
    }
    const Roster& roster = context.plain_roster();
    const db::Run run = context.run(*word);
    check_overrides(run, context.arguments.values("--set"), roster);
    const VerifiedRun verified = play_again(context, run);
    context.json() ? context.out().write_line(dump(verification_json(verified)))
                   : print_verification(context.out(), verified);
    return verified.result.ok() ? Exit::answered : Exit::fault;
}

}  // namespace

Command verify_command() {
    return {.name = "verify",
            .summary = translatable("Play runs again, and say what differs and how they end now"),
            .example = "warcast verify last\nwarcast verify --all --plugins elves/build",
            .options = {{.name = "RUN", .help = translatable("A run's id, or last")},
                        {.name = "--all", .help = translatable("Verify every run in the log")}},
            .run = verify};
}

}  // namespace warcast::app
