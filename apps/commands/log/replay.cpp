#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <warcast/base/text.hpp>
#include <warcast/events/fronts.hpp>
#include <warcast/events/unit_races.hpp>
#include <warcast/events/words.hpp>

#include "commands/commands.hpp"
#include "commands/log/selection.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/run_words.hpp"

namespace warcast::app {
namespace {

/// Draws a bar, in which any part above 0 fills at least one cell.
std::string gauge(std::int64_t part, std::int64_t whole, int cells, std::string_view full,
                  std::string_view empty) {
    const double share = whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    const auto filled = static_cast<int>(std::ceil(share * cells));
    std::string bar;
    for (int cell = 0; cell < cells; ++cell) {
        bar += cell < filled ? full : empty;
    }
    return bar;
}

/// Plays a run on a terminal, an event at a time. A battle is drawn in place, as two lines and their fronts'
/// health.
class Stage {
public:
    /// At a `speed` of 1, four events pass in a second.
    Stage(Sink& out, double speed, Background background)
        : out_(out),
          narrator_(out, {.first = Detail::all().first, .rests = true}, std::move(background)),
          seconds_each_(0.25 / speed) {}

    void show(std::int64_t seq, const Event& event) {
        fronts_.follow(event);
        races_.follow(event);
        if (std::holds_alternative<event::Turn>(event) || std::holds_alternative<event::Faint>(event) ||
            std::holds_alternative<event::Repeat>(event)) {
            draw(event);
        } else {
            drawn_ = false;
            narrator_.on_event(seq, event);
        }
        pause();
    }

private:
    [[nodiscard]] std::string front_line(Side side) const {
        constexpr int cells = 20;
        const Language& language = out_.language();
        const Front& front = fronts_.of(side);
        const std::size_t name_width = std::max(display_width(language(word_of(Side::ours))),
                                                display_width(language(word_of(Side::theirs))));
        const std::size_t digits =
            display_width(language(numeral(std::max(front.mustered, fronts_.of(opposite(side)).mustered))));
        const auto length = static_cast<int>(std::min<std::int64_t>(front.mustered, cells));
        const std::string gauges =
            fmt::format("  {:<{}} {:>{}} {:>{}}  {}", language(word_of(side)), name_width,
                        language(numeral(front.standing)), digits,
                        gauge(front.standing, front.mustered, length, side == Side::ours ? "●" : "▲", "·"),
                        cells, gauge(front.health, front.most_health, 10, "█", "░"));
        return fitted(
            verbatim("{} {} {}", gauges, msg("{} health, #{}", front.health, std::to_string(front.unit)),
                     races_.of(side, front.unit)),
            side == Side::ours ? Style::good : Style::bad);
    }

    /// Cuts the line to the page, since one that wrapped would spoil the count of lines to redraw.
    [[nodiscard]] std::string fitted(const Message& line, Style style) const {
        const std::string text = out_.words(line);
        return out_.words(cut_to_width(text, out_.display().width - 1), style) + "\x1b[K\n";
    }

    void draw(const Event& event) {
        out_.write((std::exchange(drawn_, true) ? "\x1b[3A" : "") + front_line(Side::ours) +
                   front_line(Side::theirs) + fitted(verbatim("  {}", words_of(event)), Style::plain));
    }

    /// Short pauses are added up until the system can time them. A long pause is taken in steps, since the
    /// flush before each step throws if the command must end.
    void pause() {
        seconds_owed_ += seconds_each_;
        while (seconds_owed_ >= 0.01) {
            out_.flush();
            const double step = std::min(seconds_owed_, 0.1);
            std::this_thread::sleep_for(std::chrono::duration<double>(step));
            seconds_owed_ -= step;
        }
    }

    Sink& out_;
    Narrator narrator_;
    double seconds_each_;
    double seconds_owed_ = 0;
    Fronts fronts_;
    UnitRaces races_;
    bool drawn_ = false;
};

struct ReplayStyle {
    bool excerpt = false;      ///< only the events, each with its number
    bool every_event = false;  ///< otherwise only the first and last of each battle
    double speed = 0;          ///< 0 gives it all at once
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
    if (style.speed > 0) {
        Stage stage(out, style.speed, background_of(run));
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
    if (const auto findings = findings_of(run);
        findings && !findings->usual.route.empty() && (!findings->best.wins || findings->chance)) {
        const Sentence answer = plan_headline(*findings);
        out.line();
        out.line(answer.words, answer.style);
    }
}

double speed_of(const Context& context) {
    const auto text = context.arguments.value("--speed");
    if (!text) {
        return 0;
    }
    double speed = 0;
    const char* end = text->data() + text->size();
    if (fast_float::from_chars(text->data(), end, speed).ptr != end || std::isnan(speed) || speed < 0.01 ||
        speed > 1e9) {
        throw InputError(msg("--speed must be a number from 0.01 to the limit of 1e9, not {}", quote(*text)));
    }
    if (context.out().display().terminal_columns == 0 || context.json()) {
        context.voice.note(msg("--speed plays text on a terminal, so this replay comes all at once"));
        return 0;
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
    const bool unfolded = for_a_program || (style.every_event && style.speed == 0);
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
