#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <vector>

#include <warcast/events/bus.hpp>
#include <warcast/events/unit_races.hpp>
#include <warcast/listener/fields.hpp>
#include <warcast/listener/listening.hpp>

namespace warcast {

/// Tells the events of one run or of many to some listeners. One that fails is stopped, and disturbs neither
/// the others nor the run.
class Listeners : public Subscriber {
public:
    /// The plugins must outlive it.
    Listeners(const std::vector<const ListenerPlugin*>& plugins, ListenerHost host);

    /// Comes before each run's events. The id of a live run is 0.
    void begin_run(std::int64_t id, std::string command);

    /// Call it last, so that what a listener says follows what other subscribers print.
    void subscribe_to(EventBus& bus);

    /// The events of a Repeat's first copy must follow it. The listeners hear them once for all the copies.
    void on_event(std::int64_t seq, const Event& event) override;

    [[nodiscard]] bool wants_turns() const override { return wants_turns_; }
    [[nodiscard]] bool wants_turns_or_faints() const { return wants_turns_ || wants("faint"); }
    [[nodiscard]] bool all_failed() const;

    /// Asks each listener for its result, and stops it.
    void finish();
    [[nodiscard]] const std::vector<ListenerResult>& results() const { return results_; }

private:
    [[nodiscard]] bool wants(std::string_view kind) const;
    void note_wants();
    [[nodiscard]] const char* race_in(const Event& event) const;

    ListenerHost host_;
    std::list<Listening> listenings_;
    std::vector<ListenerResult> results_;
    bool wants_turns_ = false;

    std::string command_;
    warcast_run run_{};
    UnitRaces races_;
    std::int64_t copy_end_ = 0;  ///< the seq that follows the first copy of the last Repeat
    std::int64_t copies_ = 1;

    std::string kind_;
    EventFields fields_;
};

}  // namespace warcast
