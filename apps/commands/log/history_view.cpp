#include "commands/log/history_view.hpp"

#include <algorithm>

#include "render/run_words.hpp"
#include "render/table.hpp"

namespace warcast::app {

void print_history(Sink& out, const service::History& history, bool tell_of_more) {
    if (history.entries.empty()) {
        return out.line(history.log_is_empty ? msg("{} holds no runs yet.", history.path.string())
                                             : msg("No run matches."));
    }
    TextTable table{.columns = {msg("Run"), msg("Time (UTC)"), msg("Command"), msg("Subject"), msg("Outcome"),
                                msg("Events")}};
    for (const db::HistoryEntry& entry : history.entries) {
        std::string minute = entry.time.substr(0, 16);
        std::ranges::replace(minute, 'T', ' ');
        table.rows.push_back({std::to_string(entry.id), minute, entry.command,
                              subject_words(entry, out.language()), outcome_words(entry, out.language()),
                              entry.counts.events});
    }
    print_table(out, table);
    if (tell_of_more && history.more) {
        out.line(msg("There are older runs: --limit N shows more."), Style::faint);
    }
}

Json history_json(const service::History& history) {
    Json runs = Json::array();
    for (const db::HistoryEntry& entry : history.entries) {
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

void print_forgotten(Sink& out, const db::Run& run, bool with_map) {
    const std::string id = std::to_string(run.id);
    const Message subject = subject_words(run, out.language());
    out.line(with_map ? msg("Forgot run {} ({} {}), and its map, which no other run used.", id, run.command,
                            subject)
                      : msg("Forgot run {} ({} {}).", id, run.command, subject));
}

Json forgotten_json(const db::Run& run, bool with_map) {
    return {{"run", run.id}, {"map_forgotten", with_map}};
}

}  // namespace warcast::app
