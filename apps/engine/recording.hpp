#pragma once

#include <optional>

#include <warcast/db/recorder.hpp>

#include "engine/environment.hpp"

namespace warcast::service {

constexpr std::int64_t large_run_rows = 1'000'000;

/// What came of recording a run. An answer stands even if that failed.
struct Receipt {
    std::optional<db::RunId> run;
    std::int64_t rows = 0;
    std::int64_t bytes = 0;
    Message failure;
};

/// The bus of one run, which the environment's audience hears and its log keeps.
class Recording : Subscriber {
public:
    explicit Recording(const Environment& environment);

    EventBus& bus() { return bus_; }

    /// `map` is null unless the run is a campaign.
    Receipt commit(const db::Run& run, const MapFile* map = nullptr);

private:
    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return recorder_->wants_turns(); }

    const Environment& environment_;
    std::optional<db::Recorder> recorder_;
    EventBus bus_;
};

}  // namespace warcast::service
