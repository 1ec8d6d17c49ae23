#pragma once

#include <array>
#include <deque>
#include <limits>
#include <string>
#include <vector>

#include <warcast/events/bus.hpp>
#include <warcast/events/unit_races.hpp>

#include "render/sink.hpp"

namespace warcast::app {

/// How much of a battle, or of a game, is told. What lies between the first and the last events is only
/// counted.
struct Detail {
    std::int64_t first = 0;
    std::size_t last = 0;
    bool numbered = false;  ///< each line begins with its event's seq
    bool rests = false;     ///< a line under each rest says what it gave

    static constexpr Detail none() { return {}; }
    static constexpr Detail all() { return {.first = std::numeric_limits<std::int64_t>::max()}; }
};

/// Facts about a run that its events hold only in English, or not at all.
struct Background {
    Message rules;
    std::vector<std::string> overrides;
    std::string game;  ///< whose catalogue has the words of a game's events
};

/// A line for each mixed side of which some are left when a battle or a march ends. Other events have none.
std::vector<Message> survivors_words(const Event& event);

/// Tells a run in words, the same whether it is live or replayed.
class Narrator : public Subscriber {
public:
    Narrator(Sink& out, Detail detail, Background background)
        : out_(out), detail_(detail), background_(std::move(background)) {}

    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return detail_.first > 0; }

    /// Tells the last events of a battle or game, which were held back. Any other event does so too.
    void catch_up();

private:
    void offer(std::int64_t seq, const Event& event);
    void tell(std::int64_t seq, const Event& event);
    void tell_muster(std::int64_t seq, const event::Muster& muster);
    void tell_new_fronts(const event::Turn& turn);
    void tell_details(std::int64_t seq, const Event& event) const;
    void write(std::int64_t seq, const std::string& line) const;

    Sink& out_;
    Detail detail_;
    Background background_;
    UnitRaces races_;
    std::array<std::string, 2> front_races_;  ///< by side, as the reader last heard of them
    std::string indent_;
    std::int64_t told_ = 0;
    std::int64_t left_out_ = 0;
    std::deque<std::pair<std::int64_t, Event>> held_;
};

}  // namespace warcast::app
