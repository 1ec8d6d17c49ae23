#pragma once

#include <optional>

#include <warcast/db/event_log.hpp>
#include <warcast/plugin/roster.hpp>

#include "cli/arguments.hpp"
#include "cli/command.hpp"

namespace warcast::cli {

/// What a command works with. Plugins are loaded, and the log is opened, only when it asks for them.
class Context {
public:
    explicit Context(Arguments given) : arguments(std::move(given)) {}

    [[nodiscard]] bool json() const { return arguments.has("--json"); }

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
    std::vector<std::string> late_errors;

private:
    std::optional<Roster> plain_roster_;
    std::optional<Roster> roster_;
    std::optional<db::EventLog> log_;
};

}  // namespace warcast::cli
