#pragma once

#include <memory>
#include <optional>

#include <warcast/base/parallel.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/plugin/roster.hpp>

#include "engine/arguments.hpp"
#include "engine/engine.hpp"
#include "engine/recording.hpp"
#include "engine/settings.hpp"
#include "engine/voice.hpp"

namespace warcast::app {

/// All that one run of a command works with. Plugins are loaded, and the log is opened, only when the command
/// asks for them.
class Context {
public:
    /// The engine, the host and the voice must outlive it.
    Context(const Engine& running, Host& lender, const Voice& speaking, Arguments given);

    [[nodiscard]] bool json() const { return arguments.has("--json"); }

    /// Whether --csv or --excel was given. Refuses either together with --json.
    [[nodiscard]] bool csv() const;

    /// Where the answer goes.
    [[nodiscard]] Sink& out() const { return *out_; }

    /// Shows progress, and throws Interrupted once the user asks to stop.
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] Workers workers() const { return {progress(), host.threads}; }

    /// The file at `path`, or the host's input for "-". Throws InputError.
    [[nodiscard]] MapFile read(const std::string& path) const;

    /// For work that records its run, unless the user said --no-record.
    Environment environment(Subscriber* audience = nullptr);

    /// Tells the size of a very large run, and keeps a failure of the log or of a listener as a late error.
    void take(const Receipt& receipt);

    /// The plugins as their authors wrote them.
    const Roster& plain_roster();

    /// The same, under --set.
    const Roster& roster();

    /// The first call decides the access.
    db::EventLog& log(db::Access access = db::Access::read);

    /// The run that an id, or "last", names.
    db::Run run(const std::string& word);

    const Engine& engine;
    Host& host;
    const Voice& voice;
    Settings settings;
    Arguments arguments;

    /// Failures that did not stop the command. They are reported after its answer, with exit code 1.
    std::vector<Message> late_errors;

    /// Starts the listeners that --listen names, for one run. It is empty if there are none.
    std::function<std::shared_ptr<Listeners>()> listen;

    /// The runs that those listeners have heard.
    std::vector<Receipt> heard;

private:
    void require_named_plugins() const;

    std::unique_ptr<Sink> out_;
    std::optional<Roster> plain_roster_;
    std::optional<Roster> roster_;
    std::shared_ptr<void> until_the_log_is_closed_;
    std::optional<db::EventLog> log_;
};

}  // namespace warcast::app
