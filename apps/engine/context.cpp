#include "engine/context.hpp"

#include <limits>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>

#include "engine/folders.hpp"
#include "cli/terminal.hpp"

namespace warcast::app {

bool Context::csv() const {
    const char* flag = arguments.has("--excel") ? "--excel" : "--csv";
    if (json() && arguments.has(flag)) {
        throw InputError(msg("{} and --json do not combine: choose one", flag));
    }
    return arguments.has(flag);
}

service::Environment Context::environment(Subscriber* audience) {
    service::Environment environment{.roster = roster(), .progress = show_progress, .audience = audience};
    if (!arguments.has("--no-record")) {
        environment.log = [this]() -> db::EventLog& { return log(db::Access::write); };
        environment.on_large_run = [] {
            log::warn(
                msg("this run has passed {} rows, or about 50 MB of the log, and may grow to 20 times that. "
                    "Ctrl-C stops it and keeps none of it; --no-record answers without the log",
                    service::large_run_rows));
        };
    }
    return environment;
}

void Context::take(const service::Receipt& receipt) {
    constexpr std::int64_t million = 1'000'000;
    if (!receipt.failure.empty()) {
        late_errors.push_back(receipt.failure);
    } else if (receipt.rows > service::large_run_rows) {
        log::warn(
            msg("run {0} takes {1} rows and {2} MB of the log; --no-record avoids that, and `warcast forget "
                "{0}` gives the space back",
                std::to_string(*receipt.run), receipt.rows, (receipt.bytes + (million / 2)) / million));
    }
}

const Roster& Context::plain_roster() {
    if (!plain_roster_) {
        require_named_plugins(arguments);
        plain_roster_.emplace(plugin_folders(arguments));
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
        const std::filesystem::path path = log_path(arguments);
        log::debug("the event log is " + printable(path.string()));
        until_the_log_is_closed_.emplace();
        log_.emplace(path, access, show_progress);
    }
    return *log_;
}

db::Run Context::run(const std::string& word) {
    if (word != "last") {
        return log().run(parse_integer(word, out_.words(msg("RUN, an id or \"last\",")), 1,
                                       std::numeric_limits<db::RunId>::max()));
    }
    const std::vector<db::HistoryEntry> newest = log().history({.limit = 1});
    if (newest.empty()) {
        throw InputError(msg("there is no last run: {} holds none", printable(log().path().string())));
    }
    return log().run(newest.front().id);
}

}  // namespace warcast::app
