#include <algorithm>
#include <array>
#include <map>

#include <warcast/base/overloaded.hpp>
#include <warcast/base/text.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/cursor.hpp>

#include "commands/commands.hpp"
#include "commands/log/stats.hpp"
#include "engine/context.hpp"
#include "render/lines.hpp"
#include "render/run_words.hpp"
#include "render/stats_table.hpp"

namespace warcast::app {
namespace {

struct Analysis {
    db::Run run;
    db::RunStats stats;
    std::optional<Event> ending;
    Lineup army;  ///< as it formed up; empty in a game, and in a plan with no march

    [[nodiscard]] bool is_mixed() const {
        return army.size() > 1 || std::ranges::any_of(stats.battles, [](const db::BattleStats& battle) {
                   return !battle.enemy_squads.empty();
               });
    }
};

Analysis analysis_of(Context& context, const db::Run& run) {
    const db::EventLog& log = context.log();
    Analysis analysis{run, db::analyse(log, run, context.progress()), ending_of(log, run)};
    if (analysis.ending) {
        const Event first = db::Cursor(log, run).at(1);
        const auto* muster = std::get_if<event::Muster>(&first);
        analysis.army = muster == nullptr ? Lineup() : muster->lineup();
    }
    return analysis;
}

/// Maps a plugin's name and kind to the build of it that each run used, if any.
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

/// Named figures of one run, in the order to show them.
using Figures = std::vector<std::pair<Message, TextCell>>;

using RunIds = std::array<std::string, 2>;

struct FigurePair {
    std::string key;  // the English name, since two names may share a translation
    Message name;
    std::array<TextCell, 2> values{};
};

void add_campaign_figures(Figures& figures, const db::CampaignInput& input,
                          const std::optional<Event>& ending) {
    figures.emplace_back(msg("Rules"),
                         rules_words(input.rules, input.route_given ? translatable("given route") : ""));
    figures.emplace_back(msg("Route"), route_words(input.route));
    const auto* verdict = ending ? std::get_if<event::Verdict>(&*ending) : nullptr;
    if (verdict != nullptr && verdict->days) {
        figures.insert(figures.end(),
                       {{msg("Survivors"), verdict->survivors}, {msg("Days"), *verdict->days}});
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
    const bool ours = side == Side::ours;
    figures.insert(figures.end(),
                   {{ours ? msg("Our blows") : msg("Their blows"), total.blows},
                    {ours ? msg("Our misses") : msg("Their misses"), total.misses},
                    {ours ? msg("Our damage") : msg("Their damage"), sum_cell<TextCell>(total.damage)},
                    {ours ? msg("Our losses") : msg("Their losses"), total.losses}});
}

void add_game_figures(Figures& figures, const db::GameInput& input, const std::vector<TextTable>& tables) {
    std::vector<std::string> words;
    words.reserve(input.arguments.size());
    for (const Argument& argument : input.arguments) {
        words.push_back(argument.name.starts_with('-') ? argument.name + " " + argument.value
                                                       : argument.value);
    }
    figures.emplace_back(msg("Arguments"), joined(words, " "));
    figures.emplace_back(msg("Seed"), std::to_string(input.seed));
    for (const TextTable& table : tables) {
        for (const std::vector<TextCell>& row : table.rows) {
            for (std::size_t column = 1; column < row.size(); ++column) {
                figures.emplace_back(
                    verbatim("{}: {}, {}", table.title, cell_words(row[0]), table.columns[column]),
                    row[column]);
            }
        }
    }
}

Figures figures_of(const Analysis& analysis, const Language& language) {
    const db::Run& run = analysis.run;
    Figures figures{{msg("Command"), run.command},
                    {msg("Subject"), subject_words(run, language)},
                    {msg("Outcome"), outcome_words(run, language)}};
    if (!run.overrides.empty()) {
        figures.emplace_back(msg("Overrides"), and_list(run.overrides));
    }
    std::visit(
        Overloaded{
            [&](const db::CampaignInput& input) { add_campaign_figures(figures, input, analysis.ending); },
            [&](const db::GameInput& input) {
                add_game_figures(figures, input, stats_tables(run, analysis.stats, language));
            },
            [&](const Skirmish& input) {
                figures.insert(
                    figures.end(),
                    {{msg("Rules"), with_departures(distance_words(input.distance), departures(input.rules))},
                     {msg("Rests"), input.rests}});
            }},
        run.input);
    if (run.seed) {
        figures.emplace_back(msg("Seed"), std::to_string(*run.seed));
    }
    figures.emplace_back(msg("Events"), run.counts.events);
    if (!run.is_game()) {
        figures.insert(figures.end(),
                       {{msg("Battles"), static_cast<std::int64_t>(analysis.stats.battles.size())},
                        {msg("Turns"), run.counts.turns}});
        add_side_figures(figures, analysis.stats, Side::ours);
        add_side_figures(figures, analysis.stats, Side::theirs);
    }
    return figures;
}

/// Both armies, and the losses of every race that took the field in either run.
void add_squad_pairs(std::vector<FigurePair>& pairs, const std::array<Analysis, 2>& runs) {
    pairs.push_back(
        {.name = msg("Our army"), .values = {lineup_words(runs[0].army), lineup_words(runs[1].army)}});
    std::map<std::pair<Side, std::string>, std::array<std::int64_t, 2>> losses;
    for (std::size_t which = 0; which < 2; ++which) {
        for (const auto& [side, race, account] : runs.at(which).stats.races) {
            losses[{side, race}].at(which) = account.losses;
        }
    }
    for (const auto& [who, lost] : losses) {
        const auto& [side, race] = who;
        pairs.push_back({.name = side == Side::ours ? msg("Our {} lost", race) : msg("Their {} lost", race),
                         .values = {lost[0], lost[1]}});
    }
}

std::vector<FigurePair> paired_figures(const std::array<Analysis, 2>& runs, const Language& language) {
    std::vector<FigurePair> pairs;
    for (std::size_t which = 0; which < 2; ++which) {
        for (const auto& [name, value] : figures_of(runs.at(which), language)) {
            const std::string key = name.english();
            const auto pair = std::ranges::find(pairs, key, &FigurePair::key);
            (pair == pairs.end() ? pairs.emplace_back(FigurePair{key, name}) : *pair).values.at(which) =
                value;
        }
    }
    if (std::ranges::any_of(runs, &Analysis::is_mixed) && !runs[0].army.empty() && !runs[1].army.empty()) {
        add_squad_pairs(pairs, runs);
    }
    return pairs;
}

bool same_figure(const TextCell& first, const TextCell& second) {
    const Overloaded comparable{[](const Message& words) { return Cell(words.english()); },
                                [](auto number) { return Cell(number); }};
    return std::visit(comparable, first) == std::visit(comparable, second);
}

Message change_between(const TextCell& before, const TextCell& after) {
    const auto with_sign = [](auto change) {
        return verbatim(change > 0 ? "+{}" : "{}", cell_words(change));
    };
    if (same_figure(before, after)) {
        return {};
    }
    if (std::holds_alternative<double>(before) && std::holds_alternative<double>(after)) {
        return with_sign(std::get<double>(after) - std::get<double>(before));
    }
    const auto* from = std::get_if<std::int64_t>(&before);
    const auto* to = std::get_if<std::int64_t>(&after);
    std::int64_t change = 0;
    const bool numeric = from != nullptr && to != nullptr && !__builtin_sub_overflow(*to, *from, &change);
    return numeric ? with_sign(change) : msg("differs");
}

/// Long text would push the columns apart, so it gets lines of its own under the table.
void print_side_by_side(Sink& out, const RunIds& ids, const std::vector<FigurePair>& pairs) {
    constexpr std::size_t longest = 32;
    const auto fits = [&out](const TextCell& cell) {
        return display_width(out.language()(cell_words(cell))) <= longest;
    };
    TextTable table{.columns = {Message(), msg("Run {}", ids[0]), msg("Run {}", ids[1]), msg("Change")}};
    TextTable notes{.columns = {Message(), msg("Run"), Message()}};
    for (const FigurePair& pair : pairs) {
        const auto& [first, second] = pair.values;
        if (fits(first) && fits(second)) {
            table.rows.push_back({pair.name, first, second, change_between(first, second)});
        } else if (same_figure(first, second)) {
            notes.rows.push_back({pair.name, msg_as("runs", "both"), first});
        } else {
            notes.rows.push_back({pair.name, ids[0], first});
            notes.rows.push_back({Message(), ids[1], second});
        }
    }
    print_table(out, table);
    if (!notes.rows.empty()) {
        out.line();
        print_table(out, notes);
    }
}

void print_builds(Sink& out, const RunIds& ids, const Builds& builds) {
    if (builds.empty()) {
        return;
    }
    const auto words = [](const std::optional<db::PluginStamp>& used) {
        return used ? Message(build_text(*used)) : msg("not used");
    };
    TextTable table{msg("The two runs used different plugins"),
                    {msg("Plugin"), msg("Run {}", ids[0]), msg("Run {}", ids[1])}};
    for (const auto& [plugin, used] : builds) {
        table.rows.push_back({plugin.first, words(used[0]), words(used[1])});
    }
    out.line();
    print_table(out, table);
}

Json comparison_json(const std::array<Analysis, 2>& runs, const Builds& builds) {
    Json plugins = Json::array();
    for (const auto& [plugin, used] : builds) {
        plugins.push_back({{"name", plugin.first},
                           {"kind", plugin.second},
                           {"builds", Json::array({build_json(used[0]), build_json(used[1])})}});
    }
    const auto& [first, second] = runs;
    return {{"runs", {stats_json(first.run, first.stats), stats_json(second.run, second.stats)}},
            {"different_plugins", plugins}};
}

Exit compare(Context& context) {
    const std::array runs{context.run(*context.arguments.value("RUN")),
                          context.run(*context.arguments.value("OTHER"))};
    const std::array analyses{analysis_of(context, runs[0]), analysis_of(context, runs[1])};
    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump(comparison_json(analyses, different_plugins(runs))));
    } else {
        const RunIds ids{std::to_string(runs[0].id), std::to_string(runs[1].id)};
        print_side_by_side(out, ids, paired_figures(analyses, out.language()));
        print_builds(out, ids, different_plugins(runs));
    }
    return Exit::answered;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = translatable("Set two runs side by side"),
            .example = "warcast compare 1 last",
            .options = {run_argument(), run_argument("OTHER")},
            .run = compare};
}

}  // namespace warcast::app
