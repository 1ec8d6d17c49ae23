#pragma once

#include <optional>

#include <warcast/db/event_log.hpp>
#include <warcast/plugin/roster.hpp>

#include "engine/arguments.hpp"
#include "engine/command.hpp"
#include "cli/signals.hpp"
#include "engine/recording.hpp"
#include "render/sink.hpp"

namespace warcast::app {

/// What a command works with. Plugins are loaded, and the log is opened, only when it asks for them.
class Context {
public:
    Context(Arguments given, Sink& out) : arguments(std::move(given)), out_(out) {}

    [[nodiscard]] bool json() const { return arguments.has("--json"); }

    /// Whether --csv or --excel was given. Refuses either together with --json.
    [[nodiscard]] bool csv() const;

    /// Where the answer goes.
    [[nodiscard]] Sink& out() const { return out_; }

    /// For a service. It records unless the user said --no-record.
    service::Environment environment(Subscriber* audience = nullptr);

    /// Tells the size of a very large run, and keeps a failure to record one as a late error.
    void take(const service::Receipt& receipt);

    /// The plugins as their authors wrote them.
    const Roster& plain_roster();

    /// The same, under --set.
    const Roster& roster();

    /// The first call decides the access.
    db::EventLog& log(db::Access access = db::Access::read);

    /// The run that an id, or "last", names.
    db::Run run(const std::string& word);

    Arguments arguments;

    /// Failures that did not stop the command. They are reported after its answer, with exit code 1.
    std::vector<Message> late_errors;

private:
    Sink& out_;
    std::optional<Roster> plain_roster_;
    std::optional<Roster> roster_;
    std::optional<DeferredDeath> until_the_log_is_closed_;
    std::optional<db::EventLog> log_;
};

}  // namespace warcast::app
