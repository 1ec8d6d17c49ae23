
#include "commands/campaign/check_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "engine/context.hpp"

namespace warcast::app {
namespace {

Exit check(Context& context) {
    notice_idle_flag(context, "--set");
    std::vector<service::MapCheck> checks;
    for (const std::string& path : context.arguments.values("MAP")) {
        const service::MapCheck& checked = checks.emplace_back(service::check(path, context));
        for (const Fault& warning : checked.warnings) {
            context.voice.warn(checked.name, warning);
        }
        if (!context.json()) {
            print_check(context.out(), checked);
        }
    }
    if (context.json()) {
        context.out().write_line(
            dump(checks.size() == 1 ? check_json(checks[0]) : json_array(checks, check_json)));
    }
    return std::ranges::all_of(checks, &service::MapCheck::ok) ? Exit::answered : Exit::bad_input;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = translatable("List the faults in map files, without marching"),
            .example = "warcast check homework/*.txt",
            .options = {maps_argument()},
            .run = check};
}

}  // namespace warcast::app
