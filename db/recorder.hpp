#pragma once

#include <exception>
#include <memory>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/bus.hpp>

namespace warcast::db {

/// Collects one run's events, and touches no log until commit(). If it cannot keep them all, the run goes on
/// undisturbed, and commit() says why.
class Recorder : public Subscriber {
public:
    static constexpr std::int64_t row_limit = 20'000'000;

    explicit Recorder(std::int64_t most_rows = row_limit);
    ~Recorder() override;

    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return !failure_; }

    /// Throws std::runtime_error if some event could not be kept.
    void check() const;

    /// Writes the whole run, once, or throws and writes nothing. `map` is null unless the run is a campaign.
    RunId commit(EventLog& log, const Run& run, const MapFile* map, const Progress& progress = {});

private:
    void keep(std::int64_t seq, const Event& event);

    struct Store;
    std::unique_ptr<Store> store_;
    std::int64_t most_rows_;
    std::int64_t rows_ = 0;
    Counts counts_;
    std::exception_ptr failure_;
};

}  // namespace warcast::db
