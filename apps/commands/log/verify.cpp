#include "commands/commands.hpp"
#include "commands/log/verify_view.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit verify(Context& context) {
    const auto run = context.arguments.value("RUN");
    if (run.has_value() == context.arguments.has("--all")) {
        throw InputError(msg("verify takes either a RUN or --all"));
    }
    const service::Environment environment{.roster = context.plain_roster(), .progress = context.progress()};
    const std::vector<std::string> overrides = context.arguments.values("--set");
    const auto show = [&context](const auto& verified) {
        context.json() ? context.out().write_line(dump(verification_json(verified)))
                       : print_verification(context.out(), verified);
        return verified.ok() ? Exit::answered : Exit::fault;
    };
    if (!run) {
        context.roster();  // refuses a bad --set
        return show(service::verify_all(context.log(), overrides, environment));
    }
    const db::Run recorded = context.run(*run);
    service::check_overrides(recorded, overrides, environment.roster);
    return show(service::verify(context.log(), recorded, overrides, environment));
}

}  // namespace

Command verify_command() {
    return {.name = "verify",
            .summary = translatable("Play a run again, and name the first event that differs"),
            .example = "warcast verify last\nwarcast verify --all --plugins elves/build",
            .options = {{.name = "RUN", .help = translatable("A run's id, or last")},
                        {.name = "--all", .help = translatable("Verify every run in the log")}},
            .run = verify};
}

}  // namespace warcast::app
