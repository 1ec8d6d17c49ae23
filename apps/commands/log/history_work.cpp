#include "commands/log/history_work.hpp"

#include <limits>

namespace warcast::service {

History history(const db::EventLog& log, db::HistoryFilter filter) {
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    const std::int64_t limit = filter.limit.value_or(any);
    filter.limit = limit == any ? any : limit + 1;
    History found{log.path(), log.history(filter)};
    found.log_is_empty = found.entries.empty() && log.history({.limit = 1}).empty();
    found.more = std::ssize(found.entries) > limit;
    if (found.more) {
        found.entries.pop_back();
    }
    return found;
}

}  // namespace warcast::service
