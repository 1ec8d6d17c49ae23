#include <algorithm>

#include <warcast/classroom/explain/explain.hpp>
#include <warcast/events/words.hpp>

namespace warcast::classroom {
namespace {

/// Keeps the events of a march, up to a limit.
class Chronicle : public Subscriber {
public:
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        // A muster names the rules, so it always differs.
        if (!std::holds_alternative<event::Muster>(event) && events.size() < most_events) {
            events.push_back(event);
        }
    }
    [[nodiscard]] bool wants_turns() const override { return events.size() < events_in_detail; }

    std::vector<Event> events;

private:
    static constexpr std::size_t events_in_detail = 20'000;
    static constexpr std::size_t most_events = 100'000;
};

std::vector<Event> events_under(const Readings& readings, const Map& map, const RuleReading& reading,
                                std::int64_t turns, const Progress& progress) {
    Chronicle chronicle;
    EventBus bus;
    bus.subscribe(chronicle);
    Meter meter(turns, progress);
    const bool ended =
        readings.march(map, reading, choose_route(map, readings.rules(reading)), bus, meter).has_value();
    return ended ? std::move(chronicle.events) : std::vector<Event>();
}

/// An event in words, with the details that narration leaves out.
Message full_words(const Event& event) {
    if (const auto* march = std::get_if<event::March>(&event)) {
        return msg("Arrive at {} from {} on day {}", march->to, march->from, march->day);
    }
    const auto* rest = std::get_if<event::Rest>(&event);
    return rest == nullptr ? words_of(event) : verbatim("{}; {}", words_of(event), effect_words(*rest));
}

bool read_alike(const Event& a, const Event& b) {
    const auto* turn = std::get_if<event::Turn>(&a);
    const auto* other = std::get_if<event::Turn>(&b);
    return (turn != nullptr && other != nullptr && *turn == *other) ||
           full_words(a).english() == full_words(b).english();
}

Event undated(Event event) {
    if (auto* march = std::get_if<event::March>(&event)) {
        march->day = 0;
    } else if (auto* verdict = std::get_if<event::Verdict>(&event)) {
        verdict->days.reset();
    }
    return event;
}

}  // namespace

std::vector<Difference> first_differences(const Readings& readings, const Map& map,
                                          const RuleReading& reading, std::int64_t turns,
                                          const Progress& progress) {
    const std::vector<Event> in_force = events_under(readings, map, readings.in_force(), turns, progress);
    const std::vector<Event> departed = events_under(readings, map, reading, turns, progress);

    std::vector<Difference> found;
    std::string battle;
    std::int64_t turn = 0;
    for (std::size_t place = 0; place < std::min(in_force.size(), departed.size()); ++place) {
        const Event& event = in_force[place];
        const bool is_turn = std::holds_alternative<event::Turn>(event);
        turn += is_turn ? 1 : 0;
        if (!read_alike(event, departed[place])) {
            const bool only_the_day = read_alike(undated(event), undated(departed[place]));
            if (found.empty() || !only_the_day) {
                found.push_back({battle, is_turn ? turn : 0, full_words(event), full_words(departed[place])});
            }
            if (!only_the_day) {
                break;
            }
        }
        if (const auto* start = std::get_if<event::BattleStart>(&event)) {
            battle = start->village;
            turn = 0;
        } else if (std::holds_alternative<event::BattleEnd>(event)) {
            battle.clear();
        }
    }
    return found;
}

}  // namespace warcast::classroom
