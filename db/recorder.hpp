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

    /// Writes the whole run, or throws and writes nothing. `map` is null unless the run is a campaign.
    /// It may be called again, after a failure or for another log: each call that returns adds one run.
    RunId commit(EventLog& log, const Run& run, const MapFile* map, const Progress& progress = {});

    [[nodiscard]] std::int64_t rows() const { return rows_; }

    /// The room that the last commit took in its log.
    [[nodiscard]] std::int64_t bytes() const { return bytes_; }

private:
    void keep(std::int64_t seq, const Event& event);

    struct Store;
    std::unique_ptr<Store> store_;
    std::int64_t most_rows_;
    std::int64_t rows_ = 0;
    std::int64_t bytes_ = 0;
    std::exception_ptr failure_;
};

}  // namespace warcast::db
