#include <algorithm>

#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/json.hpp>

#include "cli/context.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "views/stats_view.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

Json event_json(std::int64_t seq, const std::optional<Event>& event) {
    return event ? Json::parse(to_json(seq, *event)) : Json();
}

Json verification_json(const db::Run& run, const db::Verification& result) {
    Json json{{"run", run.id},
              {"ok", result.ok()},
              {"events", run.counts.events},
              {"difference", nullptr},
              {"failure", result.failure.empty() ? Json() : Json(result.failure)},
              {"plugins", Json::array()}};
    if (const auto& found = result.difference) {
        json["difference"] = {{"seq", found->seq},
                              {"recorded", event_json(found->seq, found->recorded)},
                              {"replayed", event_json(found->seq, found->replayed)}};
    }
    for (const auto& [recorded, loaded] : result.plugins) {
        json["plugins"].push_back({{"name", recorded.name},
                                   {"kind", recorded.kind},
                                   {"recorded", build_json(recorded)},
                                   {"loaded", build_json(loaded)}});
    }
    return json;
}

void print_difference(const db::Difference& difference) {
    const auto words = [](const std::optional<Event>& event) {
        return event ? printable(describe(*event)) : "nothing; the run is over";
    };
    print_line("  recorded: " + words(difference.recorded));
    print_line("  now:      " + words(difference.replayed));
    const Json then = event_json(difference.seq, difference.recorded);
    const Json now = event_json(difference.seq, difference.replayed);
    for (const auto& [name, value] : then.items()) {
        if (now.contains(name) && now[name] != value && name != "text" && name != "rules" && name != "note") {
            print_line(
                fmt::format("  {} was {}, and is now {}", printable(name), dump(value), dump(now[name])));
        }
    }
}

Table plugins_then_and_now(const db::Verification& result) {
    Table table{.columns = {"Plugin", "Recorded", "Loaded now", ""}};
    for (const auto& [recorded, loaded] : result.plugins) {
        table.rows.push_back({recorded.name, build_text(recorded), loaded ? build_text(*loaded) : "missing",
                              loaded && loaded->hash != recorded.hash ? "changed" : ""});
    }
    return table;
}

void print_verification(const db::Run& run, const db::Verification& result) {
    if (result.ok()) {
        return print_line(fmt::format("{}: {}, all as recorded.",
                                      styled(fmt::format("Run {} verifies", run.id), Style::good),
                                      counted(run.counts.events, "event")));
    }
    if (result.difference) {
        print_line(styled(fmt::format("Run {} first differs at event {}:", run.id, result.difference->seq),
                          Style::bad));
        print_difference(*result.difference);
    } else {
        print_line(styled(fmt::format("Run {} cannot be played again: ", run.id), Style::bad) +
                   result.failure);
    }
    print_table(plugins_then_and_now(result));
}

db::Verification verify_run(Context& context, const db::Run& run) {
    context.roster();  // refuses a bad --set
    return db::verify(context.log(), run, context.plain_roster(), context.arguments.values("--set"),
                      show_progress);
}

bool verify_all(Context& context) {
    context.log().check();
    std::vector<db::HistoryEntry> entries = context.log().history();
    std::ranges::reverse(entries);
    Json results = Json::array();
    std::int64_t faulty = 0;
    for (const db::HistoryEntry& entry : entries) {
        show_progress("Verifying", static_cast<double>(results.size()) / static_cast<double>(entries.size()));
        const db::Run run = context.log().run(entry.id);
        const db::Verification result = verify_run(context, run);
        results.push_back(verification_json(run, result));
        faulty += result.ok() ? 0 : 1;
        if (!context.json() && !result.ok()) {
            print_verification(run, result);
            print_line();
        }
    }
    const auto total = static_cast<std::int64_t>(entries.size());
    print_line(context.json()
                   ? dump({{"ok", faulty == 0}, {"runs", results}})
                   : styled(fmt::format("Verified {} of {}.", grouped(total - faulty), counted(total, "run")),
                            faulty == 0 ? Style::good : Style::bad));
    return faulty == 0;
}

Exit verify(Context& context) {
    if (context.arguments.has("RUN") == context.arguments.has("--all")) {
        throw InputError("verify takes either a RUN or --all");
    }
    if (context.arguments.has("--all")) {
        return verify_all(context) ? Exit::answered : Exit::fault;
    }
    const db::Run run = context.run(*context.arguments.value("RUN"));
    const db::Verification result = verify_run(context, run);
    context.json() ? print_line(dump(verification_json(run, result))) : print_verification(run, result);
    return result.ok() ? Exit::answered : Exit::fault;
}

}  // namespace

Command verify_command() {
    return {.name = "verify",
            .summary = "Play a run again, and name the first event that differs",
            .example = "warcast verify last\nwarcast verify --all --plugins elves/build",
            .options = {{.name = "RUN", .help = "A run's id, or last"},
                        {.name = "--all", .help = "Verify every run in the log"}},
            .run = verify};
}

}  // namespace warcast::cli
