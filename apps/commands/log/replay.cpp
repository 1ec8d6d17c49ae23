#include <cmath>

#include <fast_float/fast_float.h>

#include <warcast/base/text.hpp>

#include "commands/commands.hpp"
#include "commands/log/selection.hpp"
#include "commands/log/stage.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/run_words.hpp"

namespace warcast::app {
namespace {

struct ReplayStyle {
    bool excerpt = false;         ///< only the events, each with its number
    bool every_event = false;     ///< and not only the first and last of each battle
    std::optional<double> speed;  ///< at which to play it on a terminal
};

/// A run of schema 1 kept no healing, so that is worked out from the health before and after.
EventSource with_healing(const db::Run& run, const EventSource& events) {
    if (run.schema > 1) {
        return events;
    }
    return [&events](const db::Listener& listener) {
        Fronts fronts;
        events([&](std::int64_t seq, const Event& event) {
            const auto* turn = std::get_if<event::Turn>(&event);
            listener(seq, turn == nullptr ? event : Event(fronts.with_healing(*turn)));
            fronts.follow(event);
        });
    };
}

void narrate(Sink& out, const db::Run& run, const EventSource& events, const ReplayStyle& style) {
    const Detail enough = run.is_game() ? Detail{.first = 500, .last = 10} : Detail{.first = 16, .last = 4};
    Detail detail = style.every_event ? Detail::all() : enough;
    detail.numbered = style.excerpt;
    detail.rests = true;
    Narrator narrator(out, detail, background_of(run));
    with_healing(
        run, events)([&narrator](std::int64_t seq, const Event& event) { narrator.on_event(seq, event); });
    narrator.catch_up();
}

void print_replay(Sink& out, const db::Run& run, const EventSource& events, const ReplayStyle& style) {
    if (style.excerpt) {
        return narrate(out, run, events, style);
    }
    out.line(msg("Run {}, {}: {} {}", std::to_string(run.id), run.time, run.command,
                 subject_words(run, out.language())),
             Style::faint);
    if (style.speed) {
        Stage stage(out, *style.speed, background_of(run));
        with_healing(run, events)([&stage](std::int64_t seq, const Event& event) { stage.show(seq, event); });
    } else {
        narrate(out, run, events, style);
    }
    if (const auto* campaign = std::get_if<db::CampaignInput>(&run.input)) {
        print_route(out, campaign->route);
    }
    if (const auto seed = run.any_seed()) {
        print_seed(out, *seed);
    }
    // A plan's headline is added unless its march, being sure to win, already gave the answer.
    if (const auto findings = service::findings_of(run);
        findings && !findings->usual.route.empty() && (!findings->best.wins || findings->chance)) {
        const Sentence answer = plan_headline(*findings);
        out.line();
        out.line(answer.words, answer.style);
    }
}

std::optional<double> speed_of(const Context& context) {
    const auto text = context.arguments.value("--speed");
    if (!text) {
        return std::nullopt;
    }
    double speed = 0;
    const char* end = text->data() + text->size();
    if (fast_float::from_chars(text->data(), end, speed).ptr != end || std::isnan(speed) || speed < 0.01 ||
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
