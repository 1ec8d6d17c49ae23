#include "commands/log/run_filter.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include <warcast/base/text.hpp>

namespace warcast::app {
namespace {

/// Whether some real time begins with this text, which must already have the form of an ISO 8601 time.
bool is_real_time(std::string time) {
    time += std::string_view("0000-01-01T00:00:00Z").substr(time.size());
    const auto field = [&time](std::size_t at) {
        return static_cast<unsigned>(std::stoi(time.substr(at, 2)));
    };
    const auto date =
        std::chrono::year(std::stoi(time)) / std::chrono::month(field(5)) / std::chrono::day(field(8));
    return date.ok() && field(11) < 24 && field(14) < 60 && field(17) < 60;
}

/// Returns --since as the log writes times, or as the beginning of one.
std::string since_of(const Arguments& arguments) {
    constexpr std::string_view form = "0000-00-00T00:00:00Z";
    std::string time = arguments.value("--since").value_or("");
    std::ranges::replace(time, ' ', 'T');
    const auto fits = [](char c, char wanted) { return wanted == '0' ? c >= '0' && c <= '9' : c == wanted; };
    if (time.size() > form.size() || !std::equal(time.begin(), time.end(), form.begin(), fits)) {
        throw InputError(
            msg("--since must be a date or time in UTC, as 2030-01-31 or 2030-01-31T09:00, not {}",
                quote(*arguments.value("--since"))));
    }
    if (!is_real_time(time)) {
        throw InputError(
            msg("--since {} is a date or time that does not exist", quote(*arguments.value("--since"))));
    }
    return time;
}

/// Games do not declare their outcomes, so --outcome accepts the bundled ones and any that the log holds.
std::string outcome_of(Context& context) {
    std::string word = context.arguments.value("--outcome").value_or("");
    std::vector<std::string> known;
    for (const Outcome outcome :
         {Outcome::victory, Outcome::defeat, Outcome::stalemate, Outcome::unreachable}) {
        known.emplace_back(name_of(outcome));
    }
    known.insert(known.end(), {"impossible", "unknown", "attacker", "defender"});
    const auto is_known = [&known](const std::string& outcome) {
        return outcome.empty() || std::ranges::any_of(known, [&](const std::string& other) {
                   return same_word(outcome, other);
               });
    };
    if (is_known(word) || !context.log().history({.outcome = word, .limit = 1}).empty()) {
        return word;
    }
    for (const db::HistoryEntry& entry : context.log().history()) {
        if (!is_known(printable(entry.outcome))) {
            known.push_back(printable(entry.outcome));
        }
    }
    throw InputError(msg("--outcome {} is not among the known outcomes: {}", quote(word), and_list(known)));
}

}  // namespace

std::vector<Option> with_run_filter_options(std::vector<Option> first, const char* limit_help) {
    first.insert(first.end(),
                 {{.name = "--limit", .value = "N", .help = limit_help},
                  {.name = "--command",
                   .value = "NAME",
                   .help = translatable("Only runs of this command, or of this game")},
                  {.name = "--outcome", .value = "WORD", .help = translatable("Only runs that ended so")},
                  {.name = "--map",
                   .value = "TEXT",
                   .help = translatable("Only runs whose file name or subject has this text")},
                  {.name = "--since",
                   .value = "DATE",
                   .help = translatable("Only runs from this date or time on, in UTC")}});
    return first;
}

bool has_run_filter(const Arguments& arguments) {
    return std::ranges::any_of(with_run_filter_options({}, ""),
                               [&arguments](const Option& option) { return arguments.has(option.name); });
}

db::HistoryFilter run_filter_of(Context& context) {
    const Arguments& arguments = context.arguments;
    return {.command = arguments.value("--command").value_or(""),
            .outcome = outcome_of(context),
            .subject = arguments.value("--map").value_or(""),
            .since = since_of(arguments),
            .limit = arguments.integer("--limit", 0, std::numeric_limits<std::int64_t>::max())};
}

Message no_runs_words(const db::EventLog& log) {
    return log.history({.limit = 1}).empty() ? msg("{} holds no runs yet.", log.path().string())
                                             : msg("No run matches.");
}

}  // namespace warcast::app
