#include <algorithm>
#include <chrono>
#include <limits>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/events/event.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

constexpr std::int64_t screenful = 20;

/// Whether the calendar and the clock have a time that begins so. Its digits must be in their places.
bool is_real_time(std::string time) {
    time += std::string_view("0000-01-01T00:00:00Z").substr(time.size());
    const auto field = [&time](std::size_t at) {
        return static_cast<unsigned>(std::stoi(time.substr(at, 2)));
    };
    const auto date =
        std::chrono::year(std::stoi(time)) / std::chrono::month(field(5)) / std::chrono::day(field(8));
    return date.ok() && field(11) < 24 && field(14) < 60 && field(17) < 60;
}

/// As the log writes times, or the beginning of one.
std::string since_of(const Arguments& arguments) {
    constexpr std::string_view form = "0000-00-00T00:00:00Z";
    std::string time = arguments.value("--since").value_or("");
    std::ranges::replace(time, ' ', 'T');
    const auto fits = [](char c, char wanted) { return wanted == '0' ? c >= '0' && c <= '9' : c == wanted; };
    if (time.size() > form.size() || !std::equal(time.begin(), time.end(), form.begin(), fits)) {
        throw InputError(
            fmt::format("--since must be a date or time in UTC, as 2030-01-31 or 2030-01-31T09:00, not {}",
                        quote(*arguments.value("--since"))));
    }
    if (!is_real_time(time)) {
        throw InputError(fmt::format("--since {} is a date or time that does not exist",
                                     quote(*arguments.value("--since"))));
    }
    return time;
}

/// A game declares no outcomes, so beyond the bundled game's, those in the log are all that can be known.
std::string outcome_of(Context& context) {
    std::string word = context.arguments.value("--outcome").value_or("");
    std::vector<std::string> known;
    for (const Outcome outcome :
         {Outcome::victory, Outcome::defeat, Outcome::stalemate, Outcome::unreachable}) {
        known.emplace_back(name_of(outcome));
    }
    known.insert(known.end(), {"attacker", "defender"});
    const auto is_known = [&known](const std::string& outcome) {
        return outcome.empty() || std::ranges::any_of(known, [&](const std::string& other) {
                   return same_word(outcome, other);
               });
    };
    if (is_known(word) || !context.log().history({.outcome = word, .limit = 1}).empty()) {
        return word;
    }
    for (const db::HistoryEntry& entry : context.log().history()) {
        if (!is_known(entry.outcome)) {
            known.push_back(entry.outcome);
        }
    }
    throw InputError(fmt::format("--outcome {} is not among the known outcomes: {}", quote(word),
                                 printable(listed(known))));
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

Table history_table(const std::vector<db::HistoryEntry>& entries) {
    Table table{.columns = {"Run", "Time (UTC)", "Command", "Subject", "Outcome", "Events"}};
    for (const db::HistoryEntry& entry : entries) {
        std::string minute = entry.time.substr(0, 16);
        std::ranges::replace(minute, 'T', ' ');
        table.rows.push_back({std::to_string(entry.id), minute, entry.command, entry.subject, entry.outcome,
                              entry.counts.events});
    }
    return table;
}

Exit history(Context& context) {
    const Arguments& arguments = context.arguments;
    db::HistoryFilter filter{
        .command = arguments.value("--command").value_or(""),
        .outcome = outcome_of(context),
        .subject = arguments.value("--map").value_or(""),
        .since = since_of(arguments),
        .limit = arguments.integer("--limit", 0, std::numeric_limits<std::int64_t>::max())};
    if (context.json()) {
        print_line(dump(history_json(context.log().history(filter))));
        return Exit::answered;
    }
    const bool one_screen = !filter.limit && terminal_columns() > 0;
    filter.limit = one_screen ? screenful + 1 : filter.limit;
    std::vector<db::HistoryEntry> entries = context.log().history(filter);
    if (entries.empty()) {
        const bool none = context.log().history({.limit = 1}).empty();
        print_line(none ? printable(context.log().path().string()) + " holds no runs yet."
                        : "No run matches.");
        return Exit::answered;
    }
    const bool more = one_screen && entries.size() > screenful;
    entries.resize(entries.size() - (more ? 1 : 0));
    print_table(history_table(entries));
    print(more ? styled("There are older runs: --limit N shows more.\n", Style::faint) : "");
    return Exit::answered;
}

}  // namespace

Command history_command() {
    return {
        .name = "history",
        .summary = "List the recorded runs, newest first",
        .example = "warcast history\nwarcast history --outcome defeat --map homework --limit 5",
        .options =
            {{.name = "--limit", .value = "N", .help = "At most N runs; on a terminal, 20 by default"},
             {.name = "--command", .value = "NAME", .help = "Only runs of this command, or of this game"},
             {.name = "--outcome", .value = "WORD", .help = "Only runs that ended so"},
             {.name = "--map", .value = "TEXT", .help = "Only runs whose file name or subject has this text"},
             {.name = "--since", .value = "DATE", .help = "Only runs from this date or time on, in UTC"}},
        .run = history};
}

}  // namespace warcast::cli
