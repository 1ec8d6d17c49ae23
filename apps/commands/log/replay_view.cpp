#include "commands/log/replay_view.hpp"

#include <warcast/events/describe.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/fronts.hpp>
#include <warcast/events/json.hpp>

#include "commands/log/stage.hpp"
#include "render/lines.hpp"
#include "render/plan_words.hpp"
#include "render/run_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

/// A run of schema 1 kept no healing, so that is worked out from the health before and after.
EventSource explained(const db::Run& run, const EventSource& events) {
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
    explained(run,
              events)([&narrator](std::int64_t seq, const Event& event) { narrator.on_event(seq, event); });
    narrator.catch_up();
}

constexpr std::size_t columns_before_effects = 12;

void add_effect_cells(std::vector<Cell>& cells, const event::Turn& turn) {
    const auto unless_zero = [](std::int64_t amount) { return amount == 0 ? Cell() : Cell(amount); };
    cells.resize(columns_before_effects);
    for (const EffectField& field : effect_fields) {
        cells.push_back(unless_zero(turn.*field.amount));
    }
    cells.push_back(unless_zero(turn.again ? 1 : 0));
    cells.emplace_back(turn.damage_note);
}

std::vector<Cell> event_cells(std::int64_t seq, const Event& event) {
    std::vector<Cell> cells{seq, std::string(kind_of(event))};
    if (const auto* turn = std::get_if<event::Turn>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(turn->side)), turn->unit, turn->unit_health});
        if (turn->reaches_target()) {
            cells.insert(cells.end(), {turn->target, turn->blow, turn->damage, turn->health});
        }
        cells.resize(9);
        cells.emplace_back(turn->note);
        add_effect_cells(cells, *turn);
    } else if (const auto* faint = std::get_if<event::Faint>(&event)) {
        cells.insert(cells.end(), {std::string(name_of(faint->side)), faint->unit});
    } else {
        cells.resize(10);
        cells.insert(cells.end(), {data_of(event), describe(event)});
    }
    cells.resize(columns_before_effects + effect_fields.size() + 2);
    return cells;
}

}  // namespace

void print_replay(Sink& out, const db::Run& run, const EventSource& events, const ReplayStyle& style) {
    if (style.excerpt) {
        return narrate(out, run, events, style);
    }
    out.line(msg("Run {}, {}: {} {}", std::to_string(run.id), run.time, run.command,
                 subject_words(run, out.language())),
             Style::faint);
    if (style.speed) {
        Stage stage(out, *style.speed, background_of(run));
        explained(run, events)([&stage](std::int64_t seq, const Event& event) { stage.show(seq, event); });
    } else {
        narrate(out, run, events, style);
    }
    if (const auto* campaign = std::get_if<db::CampaignInput>(&run.input)) {
        print_route(out, campaign->route);
    }
    if (const auto seed = run.any_seed()) {
        print_seed(out, *seed);
    }
    // The march alone is a plan's answer only if it is sure to win.
    if (const auto findings = service::findings_of(run);
        findings && !findings->usual.route.empty() && (!findings->best.wins || findings->chance)) {
        const Sentence answer = plan_headline(*findings);
        out.line();
        out.line(answer.words, answer.style);
    }
}

void print_json_lines(Sink& out, const EventSource& events) {
    events([&out](std::int64_t seq, const Event& event) { out.write_line(to_json(seq, event)); });
}

void print_events_csv(Sink& out, const EventSource& events) {
    const CsvDialect csv = CsvDialect::of(out);
    out.write(csv.header({"seq",     "kind",   "side",          "unit",          "unit_health",
                          "target",  "blow",   "damage",        "health",        "note",
                          "data",    "text",   "healed",        "target_healed", "poison",
                          "reflect", "recoil", "poison_damage", "again",         "damage_note"}));
    events([&](std::int64_t seq, const Event& event) { out.write(csv.row(event_cells(seq, event))); });
}

}  // namespace warcast::app
