// The cheapest way to win a campaign. docs/developers/planner.md gives the method.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/campaign/march.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast {

enum class PlanStatus : std::uint8_t {
    optimal,     ///< proved: no winning route takes fewer days, or as many with more survivors
    impossible,  ///< proved: no route wins
    found,       ///< the route wins, and there may be a better one
    unknown,     ///< no winning route is known, and there may be one
};

std::string_view name_of(PlanStatus status);

/// The winning route, among those that enter no village twice, with the fewest days and then most survivors.
struct BestRoute {
    PlanStatus status = PlanStatus::unknown;
    Route route;  ///< empty, with no days or survivors, unless it is optimal or found
    std::optional<std::int64_t> days;
    std::optional<std::int64_t> survivors;
    std::optional<std::int64_t> lower_bound;  ///< on the days of any winning route; none if impossible
    std::int64_t work = 0;                    ///< how much of the budget it took
    std::optional<Odds> odds =
        std::nullopt;  ///< of the route, in a plan with a chance; it then has no survivors
};

/// The smallest army of the start's race that wins on a given route. With recruits a larger army may do
/// worse, so it is then a size that wins where one fewer loses. None is sought for a mixed army.
struct LeastArmy {
    std::optional<std::int64_t> size;
    std::int64_t largest = 0;  ///< of the sizes in question
    bool decided = false;      ///< false if a limit, or the user, stopped the trials
};

/// The races that win on a given route with the start's head count. Both lists are in order of name.
struct WinningRaces {
    std::vector<std::string> names;
    std::vector<std::string> undecided;  ///< a limit, a fault or the user stopped their trials
    std::vector<Message> faults = {};    ///< the faults of the plugins of undecided races
};

/// Internal. Whether the odds of a victory reach `chance`, allowing for rounding.
inline bool reaches(const Odds& odds, double chance) {
    return odds.win > 0 && odds.win + (odds.method == OddsMethod::exact ? odds.error : 0) + 1e-12 >= chance;
}

struct Plan {
    Route usual_route;                 ///< the route that the rules choose
    std::int64_t usual_days = 0;       ///< the days that it takes if no battle ends the march
    std::optional<MarchResult> usual;  ///< the march along it, unless a limit or the user stopped that
    BestRoute best;
    LeastArmy least_army;        ///< on the usual route
    WinningRaces winning_races;  ///< on the usual route too
    bool interrupted = false;

    /// Set if a hook rolled, or if the options had one. To win is then to win at least this often, ties in
    /// days go to the better chance, and there are odds in place of the usual march.
    std::optional<double> chance = std::nullopt;
    std::optional<Odds> usual_odds = std::nullopt;
};

struct PlanOptions {
    /// The labels that the search may settle. Other work is allowed in proportion.
    /// The default lasts up to about 30 s and 2 GB.
    std::int64_t budget = 4'000'000;

    /// If it throws Interrupted, the plan holds what was known by then.
    Progress progress;

    /// Above 0, and up to 1. Without it, `default_chance` is asked for once a hook rolls.
    std::optional<double> chance = std::nullopt;
    static constexpr double default_chance = 0.9;
};

/// `roster` is the campaign's. The same arguments give the same plan on every machine. Throws PluginError.
Plan plan(const Campaign& campaign, const Roster& roster, const PlanOptions& options = {});

}  // namespace warcast
