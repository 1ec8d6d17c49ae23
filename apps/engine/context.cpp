#include "engine/context.hpp"

#include <limits>

#include <warcast/base/text.hpp>
#include <warcast/listener/listeners.hpp>

#include "engine/listening.hpp"

namespace warcast::app {
namespace {

class HostSink final : public Sink {
public:
    HostSink(Host& host, const Language& language) : Sink(language, host.display), host_(host) {}

    void write(std::string_view text) override { host_.write(text); }
    void flush() override { host_.flush(); }

private:
    Host& host_;
};

}  // namespace

Context::Context(const Engine& running, Host& lender, const Voice& speaking, Arguments given)
    : engine(running),
      host(lender),
      voice(speaking),
      settings(lender, running.prefix()),
      arguments(std::move(given)),
      out_(std::make_unique<HostSink>(lender, speaking.language())) {}

Progress Context::progress() const {
    return [this](std::string_view task, double done) {
        voice.show_progress(task, done);
        if (host.interrupted()) {
            throw Interrupted();
        }
    };
}

MapFile Context::read(const std::string& path) const {
    return path == "-" ? MapFile{"stdin", host.read_input()} : read_map_file(path);
}

bool Context::csv() const {
    const char* flag = arguments.has("--excel") ? "--excel" : "--csv";
    if (json() && arguments.has(flag)) {
        throw InputError(msg("{} and --json do not combine: choose one", flag));
    }
    return arguments.has(flag);
}

Environment Context::environment(Subscriber* audience) {
    Environment environment{
        .roster = roster(), .progress = progress(), .audience = audience, .listen = listen};
    if (!arguments.has("--no-record")) {
        environment.log = [this]() -> db::EventLog& { return log(db::Access::write); };
        environment.on_large_run = [this] {
            voice.warn(
                msg("this run has passed {} rows, or about 50 MB of the log, and may grow to 20 times that. "
                    "Ctrl-C stops it and keeps none of it; --no-record answers without the log",
                    large_run_rows));
        };
    }
    return environment;
}

void Context::take(const Receipt& receipt) {
    constexpr std::int64_t million = 1'000'000;
    if (!receipt.failure.empty()) {
        late_errors.push_back(receipt.failure);
    } else if (receipt.rows > large_run_rows) {
        voice.warn(
            msg("run {0} takes {1} rows and {2} MB of the log; --no-record avoids that, and `warcast forget "
                "{0}` gives the space back",
                std::to_string(*receipt.run), receipt.rows, (receipt.bytes + (million / 2)) / million));
    }
    if (receipt.listeners) {
        heard.push_back(receipt);
        for (const ListenerResult& result : receipt.listeners->results()) {
            notice_trouble(*this, result);
        }
    }
}

/// A broken plugin in a folder is skipped with a warning, but one that --plugins names is an error.
void Context::require_named_plugins() const {
    for (const std::string& named : arguments.values("--plugins")) {
        if (std::error_code ignored; std::filesystem::is_regular_file(named, ignored)) {
            try {
                Roster::with_loaders_in(settings.plugin_folders(arguments), voice.listener(),
                                        &engine.libraries())
                    .load(named);
            } catch (const PluginError& fault) {
                throw InputError(fault.message());
            }
        } else if (!std::filesystem::is_directory(named, ignored)) {
            throw InputError(msg("--plugins \"{}\" is not a folder or a file", printable(named)));
        }
    }
}

const Roster& Context::plain_roster() {
    if (!plain_roster_) {
        require_named_plugins();
        plain_roster_.emplace(settings.plugin_folders(arguments), voice.listener(), &engine.libraries());
    }
    return *plain_roster_;
}

const Roster& Context::roster() {
    if (!roster_) {
        Roster changed = plain_roster();
        for (const std::string& assignment : arguments.values("--set")) {
            changed.set(assignment);
        }
        roster_ = std::move(changed);
    }
    return *roster_;
}

db::EventLog& Context::log(db::Access access) {
    if (!log_) {
        const std::filesystem::path path = settings.log_path(arguments);
        voice.debug("the event log is " + printable(path.string()));
        until_the_log_is_closed_ = host.take_care(Care::unwind);
        // A command that has been asked to stop may still record what it has.
        log_.emplace(path, access, std::bind_front(&Voice::show_progress, &voice), voice.listener());
    }
    return *log_;
}

db::Run Context::run(const std::string& word) {
    if (word != "last") {
        return log().run(parse_integer(word, out_->words(msg("RUN, an id or \"last\",")), 1,
                                       std::numeric_limits<db::RunId>::max()));
    }
    const std::vector<db::HistoryEntry> newest = log().history({.limit = 1});
    if (newest.empty()) {
        throw InputError(msg("there is no last run: {} holds none", printable(log().path().string())));
    }
    return log().run(newest.front().id);
}

}  // namespace warcast::app
