#include <algorithm>

#include <fmt/format.h>

#include <warcast/balance/balance.hpp>
#include <warcast/balance/matchups.hpp>
#include <warcast/base/text.hpp>

namespace warcast {
namespace {

/// A fact or a numeric setting: its value, and the values that it may take.
struct Tunable {
    std::string name;
    std::int64_t present = 0;
    std::int64_t least = 0;
    std::int64_t most = limits::fact;
};

Tunable tunable_of(const Race& race, const std::string& name) {
    const warcast_facts& facts = race.facts();
    std::vector<Tunable> all{{"health", facts.health, 1},
                             {"damage", facts.damage},
                             {"range", facts.max_range, facts.min_range},
                             {"min_range", facts.min_range, 0, facts.max_range},
                             {"max_range", facts.max_range, facts.min_range}};
    for (const Setting& setting : race.settings()) {
        if (setting.choices.empty()) {
            all.push_back({setting.name, setting.value, -limits::fact});
        } else if (setting.name == name) {
            throw InputError(
                msg("{0}.{1} is a choice, and balance sweeps numbers; to try a choice, give "
                    "matchups --set {0}.{1}={2}",
                    race.name(), name, setting.choices.back().name));
        }
    }
    if (const auto found = std::ranges::find(all, name, &Tunable::name); found != all.end()) {
        return *found;
    }
    std::vector<std::string> names;
    std::ranges::transform(all, std::back_inserter(names), &Tunable::name);
    const auto likely = closest(name, names);
    throw InputError(
        likely ? msg("{} has no number called {}: did you mean {}?", race.name(), quote(name), *likely)
               : msg("{} has no number called {}: choose {}", race.name(), quote(name), or_list(names)));
}

std::pair<std::int64_t, std::int64_t> range_to_sweep(const BalanceRequest& request, const Tunable& tunable) {
    const std::int64_t third = tunable.present / 3;
    const std::int64_t triple = tunable.present == 0 ? 100 : 3 * tunable.present;
    const std::int64_t from = request.from.value_or(std::max(std::min(third, triple), tunable.least));
    const std::int64_t to = request.to.value_or(std::min(std::max(third, triple), tunable.most));
    for (const std::int64_t end : {from, to}) {
        if (end < tunable.least || end > tunable.most) {
            throw InputError(msg("{} must stay from {} to the limit of {}, so the sweep cannot reach {}",
                                 request.subject, tunable.least, tunable.most, end));
        }
    }
    if (from > to) {
        throw InputError(
            msg("the sweep would run backward, from {} to {}: give a --from that is no more than --to", from,
                to));
    }
    return {from, to};
}

struct Edge {
    double edge = 0;
    bool sampled = false;
    bool too_many_rolls = false;
};

/// A sweep asks for hundreds of odds, and an edge needs far fewer runs than a rare outcome does.
constexpr double sample_effort = 0.1;

Edge edge_at(std::int64_t value, const std::string& opponent, const Balance& balance, Roster roster,
             const Progress& progress) {
    const std::string assignment = fmt::format("{}.{}={}", balance.race, balance.name, value);
    roster.set(assignment);
    const std::int64_t count = balance.request.count;
    const auto lead_of_first = [&](const std::string& first, const std::string& second) -> Edge {
        const Odds odds =
            odds_of({count, first, count, second, 0, balance.request.distance, balance.request.rules}, roster,
                    {.progress = progress, .proves_impossible = false, .sample_effort = sample_effort});
        return {(odds.expected_survivors - odds.expected_enemy_survivors) / static_cast<double>(count),
                odds.method == OddsMethod::sampled, odds.too_many_rolls};
    };
    try {
        const Edge ours = lead_of_first(balance.race, opponent);
        const Edge theirs = lead_of_first(opponent, balance.race);
        return {(ours.edge - theirs.edge) / 2, ours.sampled || theirs.sampled,
                ours.too_many_rolls || theirs.too_many_rolls};
    } catch (const LimitError& error) {
        throw LimitError(msg("with {}, against {}: {}", assignment, opponent, error.message()));
    }
}

std::vector<SweepPoint> points_at(const std::vector<std::int64_t>& values, const Balance& balance,
                                  const Roster& roster, const Workers& workers) {
    const std::size_t opponents = balance.opponents.size();
    std::vector<Edge> edges(values.size() * opponents);
    for_each_in_parallel(edges.size(), translatable("Trying values"), workers,
                         [&](std::size_t index, const Progress& progress) {
                             edges[index] =
                                 edge_at(values[index / opponents], balance.opponents[index % opponents],
                                         balance, roster, progress);
                         });
    std::vector<SweepPoint> points(values.size());
    for (std::size_t index = 0; index < edges.size(); ++index) {
        SweepPoint& point = points[index / opponents];
        point.value = values[index / opponents];
        point.edges.push_back(edges[index].edge);
        point.sampled = point.sampled || edges[index].sampled;
        point.too_many_rolls = point.too_many_rolls || edges[index].too_many_rolls;
    }
    return points;
}

/// Adds each other race that can fight ours without a plugin's error. If none can, our race is the likely
/// culprit, so the last error is thrown.
void enlist_other_races(Balance& balance, const Roster& roster, const Workers& workers) {
    std::exception_ptr failure;
    for (const Race* other : roster.races()) {
        try {
            if (other->name() != balance.race) {
                edge_at(balance.present, other->name(), balance, roster, workers.progress);
                balance.opponents.push_back(other->name());
            }
        } catch (const PluginError& error) {
            balance.faults.push_back(error.message());
            failure = std::current_exception();
        }
    }
    if (balance.opponents.empty() && failure) {
        std::rethrow_exception(failure);
    }
    if (balance.opponents.empty()) {
        throw InputError(msg("balance needs a second race: {}", roster.advice_words("")));
    }
}

}  // namespace

Balance balance(const BalanceRequest& request, const Roster& roster, const Workers& workers) {
    const std::size_t dot = request.subject.find('.');
    if (dot == std::string::npos || request.subject.find('=') != std::string::npos) {
        throw InputError(msg("{} is not RACE.NAME, such as Wrives.damage", quote(request.subject)));
    }
    const Race& race = roster.race(request.subject.substr(0, dot));
    const Tunable tunable = tunable_of(race, request.subject.substr(dot + 1));
    const auto [from, to] = range_to_sweep(request, tunable);

    Balance result{.request = request,
                   .race = race.name(),
                   .name = tunable.name,
                   .present = tunable.present,
                   .opponents = distinct_races(request.against, roster),
                   .overrides = roster.overrides()};
    if (result.opponents.empty()) {
        enlist_other_races(result, roster, workers);
    }
    result.sweep = sweep_between(from, to, [&](const std::vector<std::int64_t>& values) {
        return points_at(values, result, roster, workers);
    });
    return result;
}

}  // namespace warcast
