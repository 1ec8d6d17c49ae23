#pragma once

#include <deque>
#include <limits>
#include <string>
#include <vector>

#include <warcast/events/bus.hpp>

#include "cli/terminal.hpp"

namespace warcast::cli {

/// How much of a battle, or of a game, is told. What lies between the first and the last events is only
/// counted.
struct Detail {
    std::int64_t first = 0;
    std::size_t last = 0;
    bool numbered = false;  ///< each line begins with its event's seq

    static constexpr Detail none() { return {}; }
    static constexpr Detail all() { return {.first = std::numeric_limits<std::int64_t>::max()}; }
};

/// Tells a run in words, the same whether it is live or replayed.
class Narrator : public Subscriber {
public:
    /// `overrides` are named with the rules.
    explicit Narrator(Detail detail, std::vector<std::string> overrides = {})
        : detail_(detail), overrides_(std::move(overrides)) {}

    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return detail_.first > 0; }

    /// Tells what has been held back. The end of a battle does so too.
    void catch_up();

private:
    void offer(std::int64_t seq, const Event& event);
    void tell(std::int64_t seq, const Event& event);
    void tell_muster(std::int64_t seq, const event::Muster& muster);
    void write(std::int64_t seq, const std::string& line) const;

    Detail detail_;
    std::vector<std::string> overrides_;
    std::string indent_;
    std::int64_t told_ = 0;
    std::int64_t left_out_ = 0;
    std::deque<std::pair<std::int64_t, Event>> held_;
};

Style style_of(Outcome outcome);

/// "1 → 2 → 4", printable.
std::string route_text(const std::vector<std::string>& route);

/// The line that follows a march's verdict, if it had a route.
void print_route(const std::vector<std::string>& route);

/// The line that ends a game.
void print_seed(std::uint64_t seed);

/// The rules in force, in one line, with any overrides.
void print_rules(const std::string& rules, const std::vector<std::string>& overrides);

}  // namespace warcast::cli
