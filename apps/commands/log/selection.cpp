#include "commands/log/selection.hpp"

#include <algorithm>
#include <limits>

#include <warcast/db/recorder.hpp>
#include <warcast/events/json.hpp>

namespace warcast::app {
namespace {

void for_each_selected(Context& context, const db::Run& run, const db::Listener& visit) {
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    const std::int64_t from = context.arguments.integer("--from", 1, any).value_or(1);
    const std::int64_t count =
        std::min(context.arguments.integer("--limit", 0, any).value_or(any), run.counts.events - (from - 1));
    if (from > run.counts.events && context.arguments.has("--from")) {
        context.voice.note(
            msg("run {} ends at event {}", std::to_string(run.id), std::to_string(run.counts.events)));
    } else if (count > db::Recorder::row_limit) {
        context.voice.warn(
            msg("writing {} events; --from and --limit choose fewer, and `export --folded` gives each "
                "repeat once",
                count));
    }
    db::Cursor cursor(context.log(), run);
    for (std::int64_t done = 0; done < count; ++done) {
        visit(from + done, cursor.at(from + done));
        if (done % 4096 == 0) {
            context.progress()(translatable("Reading events"),
                               static_cast<double>(done) / static_cast<double>(count));
        }
    }
}

}  // namespace

std::vector<Option> with_selection_options(std::vector<Option> first) {
    first.insert(
        first.end(),
        {{.name = "--from", .value = "SEQ", .help = translatable("Begin at this event; the first is 1")},
         {.name = "--limit", .value = "N", .help = translatable("Give at most N events")}});
    return first;
}

bool has_selection(const Arguments& arguments) { return arguments.has("--from") || arguments.has("--limit"); }

EventSource selected_events(Context& context, const db::Run& run) {
    return [&context, &run](const db::Listener& visit) { for_each_selected(context, run, visit); };
}

EventSource stored_events(Context& context, const db::Run& run) {
    return [&context, &run](const db::Listener& visit) {
        db::replay(context.log(), run, visit, context.progress());
    };
}

void print_json_lines(Sink& out, const EventSource& events) {
    events([&out](std::int64_t seq, const Event& event) { out.write_line(to_json(seq, event)); });
}

}  // namespace warcast::app
