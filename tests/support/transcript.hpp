#pragma once

#include <string>
#include <vector>

#include <warcast/events/bus.hpp>
#include <warcast/events/json.hpp>

namespace warcast::testing {

/// Keeps a run's events, with every repeat written out.
class Transcript : public Subscriber {
public:
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        const auto* repeat = std::get_if<event::Repeat>(&event);
        if (repeat == nullptr) {
            events.push_back(event);
            return;
        }
        ++repeats;
        for (std::int64_t copied = 0; copied < repeat->length * repeat->times; ++copied) {
            Event copy = events[events.size() - static_cast<std::size_t>(repeat->length)];
            advance(copy, *repeat, 1);
            events.push_back(copy);
        }
    }

    [[nodiscard]] std::vector<std::string> json() const {
        std::vector<std::string> lines;
        lines.reserve(events.size());
        for (const Event& event : events) {
            lines.push_back(to_json(static_cast<std::int64_t>(lines.size()) + 1, event));
        }
        return lines;
    }

    template <class Kind>
    [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* wanted = std::get_if<Kind>(&event)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    std::vector<Event> events;
    int repeats = 0;
};

}  // namespace warcast::testing
