#include <algorithm>
#include <set>
#include <span>
#include <sstream>

#include <warcast/base/text.hpp>
#include <warcast/db/verify.hpp>
#include <warcast/events/json.hpp>

#include "commands/commands.hpp"
#include "engine/context.hpp"
#include "render/run_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

struct VerifiedRun {
    db::Run run;
    db::Verification result;
};

Json compared_event_json(std::int64_t seq, const std::optional<Event>& event) {
    return event ? Json::parse(to_json(seq, *event)) : Json();
}

void print_both_events(Sink& out, const db::Run& run, const db::Difference& difference) {
    const std::string then = out.words(msg("recorded:"));
    const std::string now = out.words(msg("now:"));
    const std::size_t width = std::max(display_width(then), display_width(now)) + 1;
    const auto print = [&](const std::string& label, const std::optional<Event>& event) {
        out.line(
            verbatim("  {}{}{}", label, std::string(width - display_width(label), ' '),
                     event ? event_words(*event, run, out.language()) : msg("nothing; the run is over")));
    };
    print(then, difference.recorded);
    print(now, difference.replayed);
}

void print_changed_fields(Sink& out, const db::Difference& difference) {
    const Json then = compared_event_json(difference.seq, difference.recorded);
    const Json now = compared_event_json(difference.seq, difference.replayed);
    for (const auto& [name, value] : then.items()) {
        if (now.contains(name) && now[name] != value && name != "text" && name != "rules" &&
            !name.ends_with("note")) {
            out.line(verbatim("  {}", msg("{} was {}, and is now {}", name, dump(value), dump(now[name]))));
        }
    }
}

TextTable plugins_then_and_now(const db::Verification& result) {
    TextTable table{.columns = {msg("Plugin"), msg("Recorded"), msg("Loaded now"), Message()}};
    for (const auto& [recorded, loaded] : result.plugins) {
        table.rows.push_back(
            {recorded.name, build_text(recorded),
             loaded ? Message(build_text(*loaded)) : msg_as("plugin", "missing"),
             loaded && loaded->hash != recorded.hash ? msg_as("plugin", "changed") : Message()});
    }
    return table;
}

/// Names, once each, the scripts that have changed and those that were played from the log's copy.
void print_script_notes(Sink& out, std::span<const VerifiedRun> runs) {
    std::set<std::string> changed;
    std::set<std::string> stored;
    for (const auto& [run, result] : runs) {
        stored.insert(result.stored_scripts.begin(), result.stored_scripts.end());
        for (const auto& [recorded, loaded] : result.plugins) {
            if (recorded.script && loaded && loaded->hash != recorded.hash) {
                changed.insert(recorded.name);
            }
        }
    }
    for (const std::string& name : changed) {
        out.line(msg("The script of {} has changed since, and was played as it is now.", name), Style::faint);
    }
    for (const std::string& file : stored) {
        out.line(msg("{} is out of reach, so the log's copy was played.", file), Style::doubtful);
    }
    if (!stored.empty()) {
        out.line(msg("Later edits were not tested: name the script with --plugins to play it as it is now."));
    }
}

void print_fault(Sink& out, const db::Run& run, const db::Verification& result) {
    const std::string id = std::to_string(run.id);
    if (result.difference) {
        out.line(msg("Run {} first differs at event {}:", id, std::to_string(result.difference->seq)),
                 Style::bad);
        print_both_events(out, run, *result.difference);
        print_changed_fields(out, *result.difference);
    } else {
        out.write(out.words(msg("Run {} cannot be played again: ", id), Style::bad));
        // The faults of a map take several lines.
        std::istringstream failure(out.language()(result.failure_words));
        for (std::string line; std::getline(failure, line);) {
            out.line(line);
        }
    }
    print_table(out, plugins_then_and_now(result));
}

void print_verification(Sink& out, const VerifiedRun& verified) {
    const auto& [run, result] = verified;
    if (result.ok()) {
        out.write(out.words(msg("Run {} verifies", std::to_string(run.id)), Style::good) + ": ");
        out.line(plural("{} event, all as recorded.", "{} events, all as recorded.", run.counts.events));
    } else {
        print_fault(out, run, result);
    }
    print_script_notes(out, {&verified, 1});
}

Json verification_json(const VerifiedRun& verified) {
    const auto& [run, result] = verified;
    Json json{{"run", run.id},
              {"ok", result.ok()},
              {"events", run.counts.events},
              {"difference", nullptr},
              {"failure", result.failure.empty() ? Json() : Json(result.failure)},
              {"plugins", Json::array()},
              {"stored_scripts", result.stored_scripts}};
    if (const auto& found = result.difference) {
        json["difference"] = {{"seq", found->seq},
                              {"recorded", compared_event_json(found->seq, found->recorded)},
                              {"replayed", compared_event_json(found->seq, found->replayed)}};
    }
    for (const auto& [recorded, loaded] : result.plugins) {
        json["plugins"].push_back({{"name", recorded.name},
                                   {"kind", recorded.kind},
                                   {"recorded", build_json(recorded)},
                                   {"loaded", build_json(loaded)}});
    }
    return json;
}

/// Tells only of the runs that fail, and counts the rest.
void print_verifications(Sink& out, const std::vector<VerifiedRun>& runs) {
    std::int64_t sound = 0;
    for (const auto& [run, result] : runs) {
        if (result.ok()) {
            ++sound;
        } else {
            print_fault(out, run, result);
            out.line();
        }
    }
    const std::int64_t total = std::ssize(runs);
    out.line(plural("Verified {1} of {0} run.", "Verified {1} of {0} runs.", total, sound),
             sound == total ? Style::good : Style::bad);
    print_script_notes(out, runs);
}

/// Throws InputError unless each override fits a race in reach, or one of the run's stored scripts.
void check_overrides(const db::Run& run, const std::vector<std::string>& overrides, Roster roster) {
    for (const db::PluginStamp& used : run.plugins) {
        if (!overrides.empty() && used.script && roster.find_race(used.name) == nullptr) {
            roster.load_script(used.script->file, used.script->source);
        }
    }
    for (const std::string& assignment : overrides) {
        roster.set(assignment);
    }
}

VerifiedRun play_again(Context& context, db::Run run) {
    db::Verification result = db::verify(context.log(), run, context.plain_roster(),
                                         context.arguments.values("--set"), context.progress());
    return {std::move(run), std::move(result)};
}

Exit verify_all(Context& context) {
    context.roster();  // refuses a bad --set
    const db::EventLog& log = context.log();
    log.check();
    std::vector<db::HistoryEntry> entries = log.history();
    std::ranges::reverse(entries);
    std::vector<VerifiedRun> runs;
    for (const db::HistoryEntry& entry : entries) {
        context.progress()(translatable("Verifying"),
                           static_cast<double>(runs.size()) / static_cast<double>(entries.size()));
        db::Run run = log.run(entry.id);
        run.summary = {.subject = entry.subject};  // a game's tables can be large, and are not compared
        runs.push_back(play_again(context, std::move(run)));
    }
    const bool ok = std::ranges::all_of(runs, &db::Verification::ok, &VerifiedRun::result);
    context.json()
        ? context.out().write_line(dump({{"ok", ok}, {"runs", json_array(runs, verification_json)}}))
        : print_verifications(context.out(), runs);
    return ok ? Exit::answered : Exit::fault;
}

Exit verify(Context& context) {
    const auto word = context.arguments.value("RUN");
    if (word.has_value() == context.arguments.has("--all")) {
        throw InputError(msg("verify takes either a RUN or --all"));
    }
    if (!word) {
        return verify_all(context);
    }
    const Roster& roster = context.plain_roster();
    const db::Run run = context.run(*word);
    check_overrides(run, context.arguments.values("--set"), roster);
    const VerifiedRun verified = play_again(context, run);
    context.json() ? context.out().write_line(dump(verification_json(verified)))
                   : print_verification(context.out(), verified);
    return verified.result.ok() ? Exit::answered : Exit::fault;
}

}  // namespace

Command verify_command() {
    return {.name = "verify",
            .summary = translatable("Play a run again, and name the first event that differs"),
            .example = "warcast verify last\nwarcast verify --all --plugins elves/build",
            .options = {{.name = "RUN", .help = translatable("A run's id, or last")},
                        {.name = "--all", .help = translatable("Verify every run in the log")}},
            .run = verify};
}

}  // namespace warcast::app
