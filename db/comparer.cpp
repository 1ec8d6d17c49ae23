#include <algorithm>
#include <cmath>

#include <warcast/base/json.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/db/comparer.hpp>
#include <warcast/events/json.hpp>

namespace warcast::db {
namespace {

/// A game's chances may differ in their last digits from one machine, or one method, to another.
bool same_value(const Json& recorded, const Json& replayed) {
    constexpr double tolerance = 1e-9;
    return recorded == replayed || (recorded.is_number_float() && replayed.is_number_float() &&
                                    std::abs(recorded.get<double>() - replayed.get<double>()) < tolerance);
}

/// Release 1 kept a village's name as it was typed, with loose accents and invisible characters.
bool same_name(const Json& recorded, const Json& replayed) {
    return recorded.is_string() && replayed.is_string() &&
           normalized(recorded.get<std::string>()) == normalized(replayed.get<std::string>());
}

bool same_turn(const event::Turn& recorded, event::Turn replayed, int schema) {
    replayed.note = recorded.note;
    replayed.damage_note = recorded.damage_note;
    if (schema == 1) {
        replayed.healed = replayed.target_healed = 0;
    }
    return recorded == replayed;
}

/// Whether two events agree in all but their wording, and the fields that the recorded one's `schema` lacks.
bool same_event(const Event& recorded, const Event& replayed, int schema) {
    if (recorded.index() != replayed.index()) {
        return false;
    }
    if (const auto* turn = std::get_if<event::Turn>(&recorded)) {
        return same_turn(*turn, std::get<event::Turn>(replayed), schema);
    }
    if (const auto* faint = std::get_if<event::Faint>(&recorded)) {
        return *faint == std::get<event::Faint>(replayed);
    }
    // A later version may add fields, and may word the rules another way.
    Json then = Json::parse(data_of(recorded));
    const Json now = Json::parse(data_of(replayed));
    if (std::holds_alternative<event::Muster>(recorded)) {
        then.erase("rules");
    }
    const bool from_map = !std::holds_alternative<event::OfGame>(recorded);
    for (const auto& [name, value] : then.items()) {
        if (!now.contains(name) ||
            !(same_value(value, now[name]) || (from_map && same_name(value, now[name])))) {
            return false;
        }
    }
    return kind_of(recorded) == kind_of(replayed);
}

}  // namespace

std::optional<Ending> ending_at(const Event& last) {
    if (const auto* verdict = std::get_if<event::Verdict>(&last)) {
        return Ending{std::string(name_of(verdict->outcome)), verdict->survivors, verdict->days};
    }
    if (const auto* end = std::get_if<event::BattleEnd>(&last)) {
        return Ending{std::string(name_of(end->outcome)), end->survivors, std::nullopt, end->enemy_survivors};
    }
    return std::nullopt;
}

Comparer::Comparer(const EventLog& log, const Run& run, const Progress& progress)
    : recorded_(log, run),
      cycle_(log, run),
      events_(run.counts.events),
      schema_(run.schema),
      progress_(progress) {}

void Comparer::on_event(std::int64_t seq, const Event& event) {
    ending_ = ending_at(event);
    if (difference_) {
        show_progress();
    } else if (const auto* repeat = std::get_if<event::Repeat>(&event)) {
        compare_repeat(seq, *repeat);
    } else {
        compare(seq, event);
    }
}

void Comparer::finish(std::int64_t replayed) {
    if (!difference_ && replayed < events_) {
        difference_ = {replayed + 1, recorded_.at(replayed + 1), std::nullopt};
    }
}

void Comparer::show_progress() const {
    if (progress_) {
        progress_(translatable("Verifying"), share_compared_);
    }
}

void Comparer::compare(std::int64_t seq, const Event& replayed) {
    std::optional<Event> recorded = seq <= events_ ? std::optional(recorded_.at(seq)) : std::nullopt;
    if (!recorded || !same_event(*recorded, replayed, schema_)) {
        difference_ = {seq, std::move(recorded), replayed};
        return;
    }
    share_compared_ = static_cast<double>(seq) / static_cast<double>(events_);
    show_progress();  // at every event, since a script may take long over each
}

/// The replayed cycle has just been found equal to the log's events, so it is read from there. Where both
/// runs repeat, agreeing for longer than both periods together means agreeing throughout (Fine and Wilf).
void Comparer::compare_repeat(std::int64_t first, const event::Repeat& repeat) {
    const std::int64_t end = first + span_of(repeat);
    for (std::int64_t seq = first; seq < end && !difference_;) {
        const std::int64_t copies = ((seq - first) / repeat.length) + 1;
        Event replayed = cycle_.at(seq - (copies * repeat.length));
        advance(replayed, repeat, copies);
        compare(seq, replayed);

        const std::optional<Fold> fold = recorded_.fold_at(seq);
        const bool proved =
            fold && seq - std::max(first, fold->seq) > 2 * (repeat.length + fold->repeat.length);
        seq = proved ? std::min(end, fold->end) : seq + 1;
    }
}

}  // namespace warcast::db
