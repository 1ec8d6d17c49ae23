#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/event.hpp>

namespace warcast::db {

/// A Repeat, and the events that it stands for: from `seq` up to `end`, which is not among them.
struct Fold {
    std::int64_t seq = 0;
    std::int64_t end = 0;
    event::Repeat repeat;
};

/// Reads any event of a stored run at once, in constant memory. Reading them in order is fastest.
class Cursor {
public:
    Cursor(const EventLog& log, const Run& run);
    ~Cursor();

    /// The event just as a log without repeats would hold it. `seq` lies from 1 to the run's count of events.
    Event at(std::int64_t seq);

    /// The fold that holds this event, if it has no row of its own.
    std::optional<Fold> fold_at(std::int64_t seq);

    /// Internal. The seq of the end of the battle that starts at this one.
    std::int64_t end_of_battle(std::int64_t start);

private:
    struct Queries;
    std::unique_ptr<Queries> queries_;
};

/// Hears an event and its seq, as Subscriber::on_event does.
using Listener = std::function<void(std::int64_t seq, const Event& event)>;

/// Delivers a stored run as it was first published, with its repeats folded.
void replay(const EventLog& log, const Run& run, const Listener& listener, const Progress& progress = {});

}  // namespace warcast::db
