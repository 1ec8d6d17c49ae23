#pragma once

#include <optional>

#include <warcast/db/cursor.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/events/bus.hpp>

namespace warcast::db {

/// The ending that the last event of a march or a battle gives. Any other event gives none.
std::optional<Ending> ending_at(const Event& last);

/// Compares the events that it hears with those of a recorded run, up to the first difference. After that
/// it only waits for the ending.
class Comparer : public Subscriber {
public:
    /// The log and the progress must outlive it.
    Comparer(const EventLog& log, const Run& run, const Progress& progress);

    void on_event(std::int64_t seq, const Event& event) override;
    [[nodiscard]] bool wants_turns() const override { return !difference_; }

    /// Takes the number of events that were played, since a run that stops early differs too.
    void finish(std::int64_t replayed);

    void show_progress() const;

    [[nodiscard]] const std::optional<Difference>& difference() const { return difference_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

private:
    void compare(std::int64_t seq, const Event& replayed);
    void compare_repeat(std::int64_t first, const event::Repeat& repeat);

    Cursor recorded_;
    Cursor cycle_;
    std::int64_t events_;
    int schema_;
    const Progress& progress_;
    double share_compared_ = 0;
    std::optional<Difference> difference_;
    std::optional<Ending> ending_;
};

}  // namespace warcast::db
