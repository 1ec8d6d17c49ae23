#include <array>
#include <map>
#include <optional>

#include <fmt/format.h>

#include <warcast/base/overloaded.hpp>
#include <warcast/db/cursor.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/stats_view.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

/// Named figures of one run, in the order to show them.
using Figures = std::vector<std::pair<std::string, Cell>>;

void add_campaign_figures(Figures& figures, Context& context, const db::Run& run,
                          const db::CampaignInput& input) {
    figures.emplace_back("Rules", describe(input.rules, input.route_given ? "given route" : ""));
    figures.emplace_back("Route", fmt::to_string(fmt::join(input.route, " → ")));
    const Event last = db::Cursor(context.log(), run).at(run.counts.events);
    if (const auto* verdict = std::get_if<event::Verdict>(&last); verdict != nullptr && verdict->days) {
        figures.insert(figures.end(), {{"Survivors", verdict->survivors}, {"Days", *verdict->days}});
    }
}

void add_side_figures(Figures& figures, const db::RunStats& stats, Side side) {
    db::Account total;
    for (const db::BattleStats& battle : stats.battles) {
        const db::Account& account = side == Side::ours ? battle.ours : battle.theirs;
        total.blows += account.blows;
        total.misses += account.misses;
        total.damage += account.damage;
        total.losses += account.losses;
    }
    const std::string whose = side == Side::ours ? "Our " : "Their ";
    figures.insert(figures.end(), {{whose + "blows", total.blows},
                                   {whose + "misses", total.misses},
                                   {whose + "damage", sum_cell(total.damage)},
                                   {whose + "losses", total.losses}});
}

void add_game_figures(Figures& figures, const db::Run& run, const db::GameInput& input) {
    std::vector<std::string> words;
    words.reserve(input.arguments.size());
    for (const Argument& argument : input.arguments) {
        words.push_back(argument.name.starts_with('-') ? argument.name + " " + argument.value
                                                       : argument.value);
    }
    figures.insert(figures.end(), {{"Arguments", fmt::to_string(fmt::join(words, " "))},
                                   {"Seed", std::to_string(input.seed)}});
    for (const Table& table : run.summary.tables) {
        for (const std::vector<Cell>& row : table.rows) {
            for (std::size_t column = 1; column < row.size(); ++column) {
                figures.emplace_back(
                    fmt::format("{}: {}, {}", table.title, cell_text(row[0]), table.columns[column]),
                    row[column]);
            }
        }
    }
}

Figures figures_of(Context& context, const db::Run& run, const db::RunStats& stats) {
    Figures figures{
        {"Command", run.command}, {"Subject", run.summary.subject}, {"Outcome", run.summary.outcome}};
    if (!run.overrides.empty()) {
        figures.emplace_back("Overrides", listed(run.overrides));
    }
    std::visit(
        Overloaded{
            [&](const db::CampaignInput& input) { add_campaign_figures(figures, context, run, input); },
            [&](const db::GameInput& input) { add_game_figures(figures, run, input); },
            [&](const Skirmish& input) {
                figures.insert(figures.end(), {{"Rules", describe(input.distance)}, {"Rests", input.rests}});
            }},
        run.input);
    figures.emplace_back("Events", run.counts.events);
    if (!run.is_game()) {
        figures.insert(figures.end(), {{"Battles", static_cast<std::int64_t>(stats.battles.size())},
                                       {"Turns", run.counts.turns}});
        add_side_figures(figures, stats, Side::ours);
        add_side_figures(figures, stats, Side::theirs);
    }
    return figures;
}

std::string change_between(const Cell& before, const Cell& after) {
    const auto* from = std::get_if<std::int64_t>(&before);
    const auto* to = std::get_if<std::int64_t>(&after);
    if (before == after) {
        return "";
    }
    if (std::holds_alternative<double>(before) && std::holds_alternative<double>(after)) {
        const double change = std::get<double>(after) - std::get<double>(before);
        return (change > 0 ? "+" : "") + cell_text(change);
    }
    std::int64_t change = 0;
    const bool numeric = from != nullptr && to != nullptr && !__builtin_sub_overflow(*to, *from, &change);
    return numeric ? (change > 0 ? "+" : "") + grouped(change) : "differs";
}

/// Long text would push the columns apart, so it gets lines of its own under the table.
void print_side_by_side(const std::array<db::Run, 2>& runs, const std::array<Figures, 2>& figures) {
    std::vector<std::vector<Cell>> rows;
    for (std::size_t which = 0; which < 2; ++which) {
        for (const auto& [name, value] : figures.at(which)) {
            const auto row = std::ranges::find(rows, Cell(name), [](const auto& cells) { return cells[0]; });
            (row == rows.end() ? rows.emplace_back(std::vector<Cell>{name, "", ""}) : *row)[1 + which] =
                value;
        }
    }
    constexpr std::size_t longest = 32;
    Table table{
        .columns = {"", fmt::format("Run {}", runs[0].id), fmt::format("Run {}", runs[1].id), "Change"}};
    Table notes{.columns = {"", "Run", ""}};
    for (const std::vector<Cell>& row : rows) {
        if (std::max(display_width(cell_text(row[1])), display_width(cell_text(row[2]))) <= longest) {
            table.rows.push_back({row[0], row[1], row[2], change_between(row[1], row[2])});
        } else if (row[1] == row[2]) {
            notes.rows.push_back({row[0], "both", row[1]});
        } else {
            notes.rows.push_back({row[0], std::to_string(runs[0].id), row[1]});
            notes.rows.push_back({"", std::to_string(runs[1].id), row[2]});
        }
    }
    print_table(table);
    if (!notes.rows.empty()) {
        print_line();
        print_table(notes);
    }
}

/// By name and kind, the build of a plugin that each run used, if any.
using Builds = std::map<std::pair<std::string, std::string>, std::array<std::optional<db::PluginStamp>, 2>>;

Builds different_plugins(const std::array<db::Run, 2>& runs) {
    Builds builds;
    for (std::size_t which = 0; which < 2; ++which) {
        for (const db::PluginStamp& used : runs.at(which).plugins) {
            builds[{used.name, used.kind}].at(which) = used;
        }
    }
    std::erase_if(builds, [](const auto& plugin) {
        const auto& [first, second] = plugin.second;
        return first && second && first->version == second->version && first->hash == second->hash;
    });
    return builds;
}

Json builds_json(const Builds& builds) {
    Json json = Json::array();
    for (const auto& [plugin, used] : builds) {
        json.push_back({{"name", plugin.first},
                        {"kind", plugin.second},
                        {"builds", Json::array({build_json(used[0]), build_json(used[1])})}});
    }
    return json;
}

void print_builds(const std::array<db::Run, 2>& runs, const Builds& builds) {
    if (builds.empty()) {
        return;
    }
    Table table{"The two runs used different plugins",
                {"Plugin", fmt::format("Run {}", runs[0].id), fmt::format("Run {}", runs[1].id)}};
    for (const auto& [plugin, used] : builds) {
        table.rows.push_back({plugin.first, used[0] ? build_text(*used[0]) : "not used",
                              used[1] ? build_text(*used[1]) : "not used"});
    }
    print_line();
    print_table(table);
}

Exit compare(Context& context) {
    const std::array runs{context.run(*context.arguments.value("RUN")),
                          context.run(*context.arguments.value("OTHER"))};
    const std::array stats{db::analyse(context.log(), runs[0], show_progress),
                           db::analyse(context.log(), runs[1], show_progress)};
    const Builds builds = different_plugins(runs);
    if (context.json()) {
        print_line(dump({{"runs", {stats_json(runs[0], stats[0]), stats_json(runs[1], stats[1])}},
                         {"different_plugins", builds_json(builds)}}));
    } else {
        print_side_by_side(runs,
                           {figures_of(context, runs[0], stats[0]), figures_of(context, runs[1], stats[1])});
        print_builds(runs, builds);
    }
    return Exit::answered;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = "Set two runs side by side",
            .example = "warcast compare 1 last",
            .options = {run_argument(), run_argument("OTHER")},
            .run = compare};
}

}  // namespace warcast::cli
