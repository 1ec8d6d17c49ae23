// `analyse`: tells stored runs to a listener.
#include <algorithm>
#include <set>
#include <utility>

#include <warcast/base/pacer.hpp>
#include <warcast/db/cursor.hpp>
#include <warcast/listener/listeners.hpp>

#include "commands/commands.hpp"
#include "commands/log/run_filter.hpp"
#include "engine/listening.hpp"
#include "render/listener_result.hpp"

namespace warcast::app {
namespace {

/// The runs that are named, or else all, less those that the filters leave out. The oldest comes first.
std::vector<db::HistoryEntry> runs_to_analyse(Context& context) {
    const Arguments& arguments = context.arguments;
    const bool all = arguments.has("--all");
    if (arguments.has("RUN") ? all : !all && !has_run_filter(arguments)) {
        throw InputError(msg("name some runs, or else give --all, as in: warcast analyse {} last",
                             *arguments.value("NAME")));
    }
    db::HistoryFilter filter = run_filter_of(context);
    std::set<db::RunId> named;
    for (const std::string& word : arguments.values("RUN")) {
        named.insert(context.run(word).id);
    }
    const auto limit = std::exchange(filter.limit, std::nullopt);
    std::vector<db::HistoryEntry> runs = context.log().history(filter);
    std::erase_if(runs, [&](const auto& run) { return !named.empty() && !named.contains(run.id); });
    if (limit && *limit < std::ssize(runs)) {
        runs.resize(static_cast<std::size_t>(*limit));
    }
    std::ranges::reverse(runs);
    return runs;
}

/// Tells the run as the bus does: each Repeat is followed by its first copy alone. The inside of a battle is
/// not read unless a listener wants it.
void tell_run(const db::EventLog& log, const db::Run& run, Listeners& listeners, const Progress& progress) {
    listeners.begin_run(run.id, run.command);
    db::Cursor cursor(log, run);
    Pacer pacer(256);  // a script may take long over each event, and Ctrl-C is seen only in a report
    std::int64_t until_look = 0;
    for (std::int64_t seq = 1; seq <= run.counts.events && !listeners.all_failed();) {
        if (--until_look <= 0) {
            if (pacer.look()) {
                progress(translatable("Reading events"),
                         static_cast<double>(seq) / static_cast<double>(run.counts.events));
            }
            until_look = pacer.stride();
        }
        const std::optional<db::Fold> fold = cursor.fold_at(seq);
        if (fold && seq == fold->seq) {
            listeners.on_event(seq, fold->repeat);
        }
        const Event event = cursor.at(seq);
        listeners.on_event(seq, event);
        if (std::holds_alternative<event::BattleStart>(event) && !listeners.wants_turns_or_faints()) {
            seq = cursor.end_of_battle(seq);
        } else {
            seq = fold && seq + 1 == fold->seq + fold->repeat.length ? fold->end : seq + 1;
        }
    }
}

Exit analyse(Context& context) {
    const ListenerPlugin& plugin = context.plain_roster().listener(*context.arguments.value("NAME"));
    const std::vector<db::HistoryEntry> runs = runs_to_analyse(context);
    if (runs.empty() && !context.json()) {
        context.voice.note(no_runs_words(context.log()));
    }
    const auto listeners = start_listeners(context, {&plugin}, !context.json());
    const Progress progress = context.progress();
    std::size_t done = 0;
    for (; done < runs.size() && !listeners->all_failed(); ++done) {
        tell_run(context.log(), context.log().run(runs[done].id), *listeners,
                 [&](std::string_view task, double part) {
                     progress(task, (static_cast<double>(done) + part) / static_cast<double>(runs.size()));
                 });
    }
    if (listeners->all_failed()) {
        context.voice.note(msg("the listener stopped in run {}", std::to_string(runs[done - 1].id)));
    }
    listeners->finish();
    const ListenerResult& result = listeners->results().front();
    notice_trouble(context, result);

    Sink& out = context.out();
    if (context.json()) {
        out.write_line(dump({{"listener", plugin.name()}, {"runs", done}, {"result", result.value}}));
    } else if (result.failure.empty()) {
        out.line(plural("The listener {1}, over {0} run:", "The listener {1}, over {0} runs:", done,
                        plugin.name()),
                 Style::strong);
        print_listener_result(out, result.value);
    }
    return Exit::answered;
}

}  // namespace

Command analyse_command() {
    return {.name = "analyse",
            .summary = translatable("Tell recorded runs to a listener, and show its result"),
            .example = "warcast analyse luck --all\nwarcast analyse fallen 3 4 last --plugins fallen.lua",
            .options = with_run_filter_options(
                {{.name = "NAME", .help = translatable("The listener's name"), .required = true},
                 {.name = "RUN", .help = translatable("The ids of runs, or last"), .list = true},
                 {.name = "--all", .help = translatable("Every run that the filters leave")}},
                translatable("Only the newest N runs")),
            .run = analyse,
            .alias = "analyze"};
}

}  // namespace warcast::app
