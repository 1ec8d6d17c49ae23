#include <map>

#include <fmt/format.h>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/stats_view.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

void print_run_stats(Context& context, const db::Run& run) {
    const db::RunStats stats = db::analyse(context.log(), run, show_progress);
    if (context.json()) {
        return print_line(dump(stats_json(run, stats)));
    }
    print_line(styled(printable(fmt::format("Run {}: {} {}", run.id, run.command, run.summary.subject)),
                      Style::strong));
    print_line(printable(run.summary.headline));
    print_line(counted(run.counts.events, "event") +
               (run.is_game() ? ""
                              : fmt::format(", {}, {} fainted", counted(run.counts.turns, "turn"),
                                            grouped(run.counts.fainted))));
    for (const TextTable& table : stats_tables(run, stats, context.out().language())) {
        print_line();
        print_table(context.out(), table);
    }
}

struct Totals {
    std::int64_t runs = 0;
    db::Sum events = 0;
    db::Sum turns = 0;
    db::Sum fainted = 0;

    void add(const db::Counts& counts) {
        ++runs;
        events += static_cast<db::Sum>(counts.events);
        turns += static_cast<db::Sum>(counts.turns);
        fainted += static_cast<db::Sum>(counts.fainted);
    }

    [[nodiscard]] std::vector<Cell> row(const std::string& command, const std::string& outcome) const {
        return {command, outcome, runs, sum_cell(events), sum_cell(turns), sum_cell(fainted)};
    }

    [[nodiscard]] Json json(Json first) const {
        first.update({{"runs", runs},
                      {"events", cell_json(sum_cell(events))},
                      {"turns", cell_json(sum_cell(turns))},
                      {"fainted", cell_json(sum_cell(fainted))}});
        return first;
    }
};

void print_log_stats(Context& context) {
    Totals all;
    std::map<std::pair<std::string, std::string>, Totals> groups;
    for (const db::HistoryEntry& entry : context.log().history()) {
        all.add(entry.counts);
        groups[{entry.command, entry.outcome}].add(entry.counts);
    }
    const std::string path = context.log().path().string();
    Table table{path, {"Command", "Outcome", "Runs", "Events", "Turns", "Fainted"}};
    Json json = all.json({{"log", path}});
    json["groups"] = Json::array();
    for (const auto& [key, totals] : groups) {
        table.rows.push_back(totals.row(key.first, key.second));
        json["groups"].push_back(totals.json({{"command", key.first}, {"outcome", key.second}}));
    }
    table.rows.push_back(all.row("all", ""));
    context.json() ? print_line(dump(json)) : print_table(table);
}

Exit stats(Context& context) {
    const auto run = context.arguments.value("RUN");
    run ? print_run_stats(context, context.run(*run)) : print_log_stats(context);
    return Exit::answered;
}

}  // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Count a run's blows and losses, or sum the whole log",
            .example = "warcast stats last\nwarcast stats",
            .options = {{.name = "RUN", .help = "A run's id, or last; without it, the whole log"}},
            .run = stats};
}

}  // namespace warcast::cli
