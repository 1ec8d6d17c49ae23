#include <charconv>
#include <cmath>

#include <warcast/base/text.hpp>

#include "commands/commands.hpp"
#include "commands/log/replay_view.hpp"
#include "commands/log/selection.hpp"

namespace warcast::app {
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
        throw InputError(msg("--speed must be a number from 0.01 to the limit of 1e9, not {}", quote(*text)));
    }
    if (context.out().display().terminal_columns == 0 || context.json()) {
        context.voice.note(msg("--speed plays text on a terminal, so this replay comes all at once"));
        return std::nullopt;
    }
    if (has_selection(context.arguments)) {
        throw InputError(msg("--speed plays a whole run, so it does not combine with --from or --limit"));
    }
    return speed;
}

Exit replay(Context& context) {
    Sink& out = context.out();
    const bool excerpt = has_selection(context.arguments);
    const ReplayStyle style{excerpt, excerpt || context.arguments.has("--all"), speed_of(context)};
    const db::Run run = context.run(*context.arguments.value("RUN"));
    const bool for_a_program = context.json() && out.display().terminal_columns == 0;
    const bool unfolded = for_a_program || (style.every_event && !style.speed);
    const EventSource events = unfolded ? selected_events(context, run) : stored_events(context, run);
    context.json() ? print_json_lines(out, events) : print_replay(out, run, events, style);
    return Exit::answered;
}

}  // namespace

Command replay_command() {
    return {.name = "replay",
            .summary = translatable("Tell a recorded run again, blow by blow"),
            .example =
                "warcast replay last\nwarcast replay 3 --from 1000 --limit 20\nwarcast replay last --speed 2",
            .options = with_selection_options(
                {run_argument(),
                 {.name = "--all", .help = translatable("Give every event, however many")},
                 {.name = "--speed",
                  .value = "X",
                  .help = translatable("Play it on a terminal; 1 is four events a second")}}),
            .run = replay};
}

}  // namespace warcast::app
