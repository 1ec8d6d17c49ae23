#include "commands/log/stats_work.hpp"

#include <warcast/db/cursor.hpp>

namespace warcast::service {

Analysis analyse_run(const db::EventLog& log, db::Run run, const Progress& progress) {
    db::RunStats stats = db::analyse(log, run, progress);
    std::optional<Event> ending = ending_of(log, run);
    return {std::move(run), std::move(stats), std::move(ending)};
}

std::optional<Event> ending_of(const db::EventLog& log, const db::Run& run) {
    if (run.is_game() || run.counts.events == 0) {
        return std::nullopt;
    }
    return db::Cursor(log, run).at(run.counts.events);
}

LogTotals sum_log(const db::EventLog& log) {
    LogTotals sums{.path = log.path()};
    for (const db::HistoryEntry& entry : log.history()) {
        for (Totals* totals : {&sums.all, &sums.groups[{entry.command, entry.outcome}]}) {
            ++totals->runs;
            totals->events += static_cast<db::Sum>(entry.counts.events);
            totals->turns += static_cast<db::Sum>(entry.counts.turns);
            totals->fainted += static_cast<db::Sum>(entry.counts.fainted);
        }
    }
    return sums;
}

}  // namespace warcast::service
