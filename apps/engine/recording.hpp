#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <warcast/db/recorder.hpp>
#include <warcast/plugin/roster.hpp>

#include "render/sink.hpp"

namespace warcast {
class Listeners;
}

namespace warcast::app {

/// What a command lends to work that records a run, or tells it as it happens.
struct Environment {
    const Roster& roster;

    /// Opens the log to write, once there is a run for it. If this is empty, nothing is recorded.
    std::function<db::EventLog&()> log;

    /// It cancels the work by throwing Interrupted.
    Progress progress;

    /// Hears the events of the run, if it is not null.
    Subscriber* audience = nullptr;

    /// Is called once if a recorded run grows large, while it is still being played. May be empty.
    std::function<void()> on_large_run;

    /// Starts the listeners of one run. It is empty if there are none.
    std::function<std::shared_ptr<Listeners>()> listen;
};

constexpr std::int64_t large_run_rows = 1'000'000;

/// What came of recording a run. An answer stands even if that failed.
struct Receipt {
    std::optional<db::RunId> run;
    std::int64_t rows = 0;
    std::int64_t bytes = 0;
    Message failure;
    std::shared_ptr<const Listeners> listeners;  ///< null if none listened, and otherwise finished
    std::string map_name;                        ///< tells the results of several runs apart
};

/// Tells how to see a run again, if it was recorded.
void print_receipt(Sink& out, const Receipt& receipt);

/// The bus of one run, which the environment's audience and listeners hear, and its log keeps.
class Recording : Subscriber {
public:
    explicit Recording(const Environment& environment);

    EventBus& bus() { return bus_; }

    /// Records the run, and then finishes its listeners. `map` is null unless the run is a campaign.
    Receipt commit(const db::Run& run, const MapFile* map = nullptr);

private:
    Receipt record(const db::Run& run, const MapFile* map);

    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return recorder_->wants_turns(); }

    const Environment& environment_;
    std::optional<db::Recorder> recorder_;
    std::shared_ptr<Listeners> listeners_;
    EventBus bus_;
};

}  // namespace warcast::app
