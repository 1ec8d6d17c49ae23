// A service is a function from a request and an environment to a plain result. It prints nothing and touches
// no global, so any number can run at once, each with a log connection of its own.
#pragma once

#include <functional>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/bus.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast::service {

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
};

}  // namespace warcast::service
