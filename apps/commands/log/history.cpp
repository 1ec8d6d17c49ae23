#include <algorithm>

#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>

#include "commands/commands.hpp"
#include "commands/log/run_filter.hpp"
#include "render/run_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

void print_history(Sink& out, const std::vector<db::HistoryEntry>& entries) {
    TextTable table{.columns = {msg("Run"), msg("Time (UTC)"), msg("Command"), msg("Subject"), msg("Outcome"),
                                msg("Events")}};
    for (const db::HistoryEntry& entry : entries) {
        std::string minute = entry.time.substr(0, 16);
        std::ranges::replace(minute, 'T', ' ');
        table.rows.push_back({std::to_string(entry.id), minute, entry.command,
                              subject_words(entry, out.language()), outcome_words(entry, out.language()),
                              entry.counts.events});
    }
    print_table(out, table);
}

Json history_json(const std::vector<db::HistoryEntry>& entries) {
    Json runs = Json::array();
    for (const db::HistoryEntry& entry : entries) {
        runs.push_back({{"run", entry.id},
                        {"time", entry.time},
                        {"command", entry.command},
                        {"map", entry.has_map ? Json(entry.subject) : Json()},
                        {"subject", entry.subject},
                        {"outcome", entry.outcome},
                        {"headline", entry.headline},
                        {"events", entry.counts.events}});
    }
    return runs;
}

Exit history(Context& context) {
    constexpr std::int64_t screenful = 20;
    db::HistoryFilter filter = run_filter_of(context);
    Sink& out = context.out();
    const bool one_screen = !filter.limit && !context.json() && out.display().terminal_columns > 0;
    filter.limit = one_screen ? screenful + 1 : filter.limit;
    const db::EventLog& log = context.log();
    std::vector<db::HistoryEntry> entries = log.history(filter);
    if (context.json()) {
        out.write_line(dump(history_json(entries)));
    } else if (entries.empty()) {
        out.line(no_runs_words(log));
    } else if (one_screen && std::ssize(entries) > screenful) {
        entries.pop_back();
        print_history(out, entries);
        out.line(msg("There are older runs: --limit N shows more."), Style::faint);
    } else {
        print_history(out, entries);
    }
    return Exit::answered;
}

}  // namespace

Command history_command() {
    return {
        .name = "history",
        .summary = translatable("List the recorded runs, newest first"),
        .example = "warcast history\nwarcast history --outcome defeat --map homework --limit 5",
        .options = with_run_filter_options({}, translatable("At most N runs; on a terminal, 20 by default")),
        .run = history};
}

}  // namespace warcast::app
