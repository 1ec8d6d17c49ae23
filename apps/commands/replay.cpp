#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/events/json.hpp>

#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/lines.hpp"
#include "views/stage.hpp"

namespace warcast::cli {
namespace {

std::optional<double> speed_of(const Context& context) {
    const auto text = context.arguments.value("--speed");
    if (!text) {
        return std::nullopt;
    }
    double speed = 0;
    const char* end = text->data() + text->size();
    if (std::from_chars(text->data(), end, speed).ptr != end || std::isnan(speed) || speed < 0.01 ||
        speed > 1e9) {
        throw InputError(
            fmt::format("--speed must be a number from 0.01 to the limit of 1e9, not {}", quote(*text)));
    }
    if (terminal_columns() == 0 || context.json()) {
        log::notice("--speed plays text on a terminal, so this replay comes all at once");
        return std::nullopt;
    }
    return speed;
}

void play_on_stage(Context& context, const db::Run& run, double speed) {
    if (has_selection(context.arguments)) {
        throw InputError("--speed plays a whole run, so it does not combine with --from or --limit");
    }
    Stage stage(context.out(), speed, {db::rules_words(run), run.overrides});
    db::replay(context.log(), run,
               [&stage](std::int64_t seq, const Event& event) { stage.show(seq, event); });
}

void narrate(Context& context, const db::Run& run) {
    const bool selected = has_selection(context.arguments);
    const bool everything = selected || context.arguments.has("--all");
    const Detail enough = run.is_game() ? Detail{.first = 500, .last = 10} : Detail{.first = 16, .last = 4};
    Detail detail = everything ? Detail::all() : enough;
    detail.numbered = selected;

    Narrator narrator(context.out(), detail, {db::rules_words(run), run.overrides});
    (everything ? for_each_selected : for_each_stored)(
        context, run, [&narrator](std::int64_t seq, const Event& event) { narrator.on_event(seq, event); });
    narrator.catch_up();
}

Exit replay(Context& context) {
    const std::optional<double> speed = speed_of(context);
    const db::Run run = context.run(*context.arguments.value("RUN"));
    const bool selected = has_selection(context.arguments);
    if (context.json()) {
        const bool spare_terminal = terminal_columns() > 0 && !selected && !context.arguments.has("--all");
        (spare_terminal ? for_each_stored : for_each_selected)(
            context, run, [](std::int64_t seq, const Event& event) { print_line(to_json(seq, event)); });
        return Exit::answered;
    }
    if (!selected) {
        print_line(styled(
            printable(fmt::format("Run {}, {}: {} {}", run.id, run.time, run.command, run.summary.subject)),
            Style::faint));
    }
    speed ? play_on_stage(context, run, *speed) : narrate(context, run);
    if (const auto* campaign = std::get_if<db::CampaignInput>(&run.input); campaign != nullptr && !selected) {
        print_route(context.out(), campaign->route);
    } else if (const auto* game = std::get_if<db::GameInput>(&run.input); game != nullptr && !selected) {
        print_seed(context.out(), game->seed);
    }
    return Exit::answered;
}

}  // namespace

Command replay_command() {
    return {
        .name = "replay",
        .summary = "Tell a recorded run again, blow by blow",
        .example =
            "warcast replay last\nwarcast replay 3 --from 1000 --limit 20\nwarcast replay last --speed 2",
        .options = with_selection_options(
            {run_argument(),
             {.name = "--all", .help = "Give every event, however many"},
             {.name = "--speed", .value = "X", .help = "Play it on a terminal; 1 is four events a second"}}),
        .run = replay};
}

}  // namespace warcast::cli
