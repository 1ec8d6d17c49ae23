#include "commands/log/history_filter.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include <warcast/base/text.hpp>
#include <warcast/events/event.hpp>

namespace warcast::app {
namespace {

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
            msg("--since must be a date or time in UTC, as 2030-01-31 or 2030-01-31T09:00, not {}",
                quote(*arguments.value("--since"))));
    }
    if (!is_real_time(time)) {
        throw InputError(
            msg("--since {} is a date or time that does not exist", quote(*arguments.value("--since"))));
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

db::HistoryFilter history_filter(Context& context) {
    const Arguments& arguments = context.arguments;
    return {.command = arguments.value("--command").value_or(""),
            .outcome = outcome_of(context),
            .subject = arguments.value("--map").value_or(""),
            .since = since_of(arguments),
            .limit = arguments.integer("--limit", 0, std::numeric_limits<std::int64_t>::max())};
}

}  // namespace warcast::app
