#include "commands/log/verify_view.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <sstream>
#include <utility>

#include <warcast/base/text.hpp>
#include <warcast/events/json.hpp>
#include <warcast/events/words.hpp>

#include "render/lines.hpp"
#include "render/run_words.hpp"
#include "render/table.hpp"

namespace warcast::app {
namespace {

Json compared_event_json(std::int64_t seq, const std::optional<Event>& event) {
    return event ? Json::parse(to_json(seq, *event)) : Json();
}

void print_then_and_now(Sink& out, const Message& then, const Message& now) {
    const std::string then_label = out.words(msg("recorded:"));
    const std::string now_label = out.words(msg("now:"));
    const std::size_t width = std::max(display_width(then_label), display_width(now_label)) + 1;
    const auto print = [&](const std::string& label, const Message& words) {
        out.line(verbatim("  {}{}{}", label, std::string(width - display_width(label), ' '), words));
    };
    print(then_label, then);
    print(now_label, now);
}

void print_both_events(Sink& out, const db::Run& run, const db::Difference& difference) {
    const auto words = [&](const std::optional<Event>& event) {
        return event ? event_words(*event, run, out.language()) : msg("nothing; the run is over");
    };
    print_then_and_now(out, words(difference.recorded), words(difference.replayed));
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

bool has_changed(const db::PluginPair& plugin) {
    return plugin.loaded && plugin.loaded->hash != plugin.recorded.hash;
}

void print_changed_builds(Sink& out, const db::Verification& result) {
    TextTable table{.columns = {msg("Plugin"), msg("Recorded"), msg("Loaded now"), Message()}};
    for (const db::PluginPair& plugin : result.plugins) {
        const auto& [recorded, loaded] = plugin;
        if (!loaded) {
            table.rows.push_back(
                {recorded.name, build_text(recorded), msg_as("plugin", "missing"), Message()});
        } else if (has_changed(plugin)) {
            table.rows.push_back(
                {recorded.name, build_text(recorded), build_text(*loaded), msg_as("plugin", "changed")});
        }
    }
    if (!table.rows.empty()) {
        print_table(out, table);
    }
}

/// "victory, 76 survivors, 25 days"
Message ending_words(const db::Ending& ending, const db::Run& run, const Language& language) {
    std::vector<Message> parts{
        outcome_words(db::HistoryEntry{.command = run.command, .outcome = ending.outcome}, language)};
    if (ending.survivors > 0) {
        parts.push_back(plural("{} survivor", "{} survivors", *ending.survivors));
    }
    if (ending.enemy_survivors > 0) {
        parts.push_back(plural("{} enemy left", "{} enemies left", *ending.enemy_survivors));
    }
    if (ending.days) {
        parts.push_back(days_words(*ending.days));
    }
    return joined(parts, ", ");
}

/// Names, once each, the scripts that have changed and those that were played from the log's copy.
void print_script_notes(Sink& out, std::span<const VerifiedRun> runs) {
    std::set<std::string> changed;
    std::set<std::string> stored;
    for (const auto& [run, result] : runs) {
        stored.insert(result.stored_scripts.begin(), result.stored_scripts.end());
        for (const db::PluginPair& plugin : result.plugins) {
            if (plugin.recorded.script && has_changed(plugin)) {
                changed.insert(plugin.recorded.name);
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

/// The faults of a map take several lines.
std::vector<std::string> failure_lines(const VerifiedRun& verified, const Language& language) {
    const std::string id = std::to_string(verified.run.id);
    const Message& cause = verified.result.failure_words;
    std::istringstream text(language(
        verified.result.difference ? msg("Run {} differs, and cannot be played to its end: {}", id, cause)
                                   : msg("Run {} cannot be played again: {}", id, cause)));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line);
    }
    return lines;
}

void print_both_endings(Sink& out, const db::Run& run, const db::Ending& was, const db::Ending& now) {
    const auto words = [&](const db::Ending& ending) { return ending_words(ending, run, out.language()); };
    if (was == now) {
        return out.line(msg("It ends as it did: {}.", words(was)), Style::strong);
    }
    out.line(msg("It ends otherwise:"), Style::strong);
    print_then_and_now(out, words(was), words(now));
}

void print_fault(Sink& out, const VerifiedRun& verified) {
    const auto& [run, result] = verified;
    if (result.difference) {
        out.line(msg("Run {} first differs at event {}:", std::to_string(run.id),
                     std::to_string(result.difference->seq)),
                 Style::bad);
        print_both_events(out, run, *result.difference);
        print_changed_fields(out, *result.difference);
    }
    if (result.was && result.now) {
        print_both_endings(out, run, *result.was, *result.now);
    } else if (!result.failure.empty()) {
        Style style = Style::bad;
        for (const std::string& line : failure_lines(verified, out.language())) {
            out.line(line, std::exchange(style, Style::plain));
        }
    }
    print_changed_builds(out, result);
}

void print_other_endings(Sink& out, const std::vector<VerifiedRun>& runs) {
    constexpr std::size_t longest_subject = 60;
    const Language& language = out.language();
    TextTable table{.columns = {msg("Run"), msg("Subject"), msg("Was"), msg("Now")}};
    for (const auto& [run, result] : runs) {
        if (result.was && result.now && result.was != result.now) {
            table.rows.push_back(
                {std::to_string(run.id), abridged(language(subject_words(run, language)), longest_subject),
                 ending_words(*result.was, run, language), ending_words(*result.now, run, language)});
        }
    }
    if (!table.rows.empty()) {
        table.title = plural("{} run ends otherwise:", "{} runs end otherwise:", table.rows.size());
        print_unwrapped(out, table);
        out.line();
    }
}

void print_same_endings(Sink& out, const std::vector<VerifiedRun>& runs) {
    std::vector<std::string> ids;
    for (const auto& [run, result] : runs) {
        if (result.now && result.was == result.now) {
            ids.push_back(std::to_string(run.id));
        }
    }
    if (!ids.empty()) {
        print_hanging(
            out, "",
            plural("{} run differs on the way, but ends as it did: run {}.",
                   "{} runs differ on the way, but end as they did: runs {}.", ids.size(), and_list(ids)));
    }
}

/// Names the compiled plugins that have changed under a run that differs. Scripts have notes of their own.
void print_changed_libraries(Sink& out, const std::vector<VerifiedRun>& runs) {
    std::set<std::string> changed;
    for (const auto& [run, result] : runs) {
        for (const db::PluginPair& plugin : result.plugins) {
            if (!result.ok() && !plugin.recorded.script && has_changed(plugin)) {
                changed.insert(plugin.recorded.name);
            }
        }
    }
    if (!changed.empty()) {
        out.line(plural("The plugin for {1} has changed since.", "The plugins for {1} have changed since.",
                        changed.size(), and_list(std::vector<std::string>(changed.begin(), changed.end()))));
    }
}

Json ending_json(const std::optional<db::Ending>& ending) {
    return ending
               ? Json{{"outcome", ending->outcome}, {"survivors", ending->survivors}, {"days", ending->days}}
               : Json();
}

}  // namespace

void print_verification(Sink& out, const VerifiedRun& verified) {
    const auto& [run, result] = verified;
    if (result.ok()) {
        out.write(out.words(msg("Run {} verifies", std::to_string(run.id)), Style::good) + ": ");
        out.line(plural("{} event, all as recorded.", "{} events, all as recorded.", run.counts.events));
    } else {
        print_fault(out, verified);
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
              {"stored_scripts", result.stored_scripts},
              {"was", ending_json(result.was)},
              {"now", ending_json(result.now)}};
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

void print_verifications(Sink& out, const std::vector<VerifiedRun>& runs) {
    print_other_endings(out, runs);
    print_same_endings(out, runs);
    for (const VerifiedRun& verified : runs) {
        if (!verified.result.failure.empty()) {
            out.line(failure_lines(verified, out.language()).front(), Style::bad);
        }
    }
    const std::int64_t total = std::ssize(runs);
    const std::int64_t sound = std::ranges::count_if(runs, &db::Verification::ok, &VerifiedRun::result);
    out.line(plural("Verified {1} of {0} run.", "Verified {1} of {0} runs.", total, sound),
             sound == total ? Style::good : Style::bad);
    print_changed_libraries(out, runs);
    print_script_notes(out, runs);
    if (sound < total) {
        out.line(msg("`warcast verify RUN` says more of one run."), Style::faint);
    }
}

}  // namespace warcast::app
