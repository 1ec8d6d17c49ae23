#include "cli/context.hpp"

#include <limits>

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>

#include "cli/folders.hpp"

namespace warcast::cli {

const Roster& Context::plain_roster() {
    return plain_roster_ ? *plain_roster_ : plain_roster_.emplace(plugin_folders(arguments));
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
        log_.emplace(path, access);
    }
    return *log_;
}

db::Run Context::run(const std::string& word) {
    if (word != "last") {
        return log().run(
            parse_integer(word, "RUN, an id or \"last\",", 1, std::numeric_limits<db::RunId>::max()));
    }
    const std::vector<db::HistoryEntry> newest = log().history({.limit = 1});
    if (newest.empty()) {
        throw InputError(
            fmt::format("there is no last run: {} holds none", printable(log().path().string())));
    }
    return log().run(newest.front().id);
}

}  // namespace warcast::cli
