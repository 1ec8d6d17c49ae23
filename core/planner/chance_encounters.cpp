#include <algorithm>
#include <cmath>

#include <warcast/odds/sample.hpp>
#include <warcast/planner/chance_encounters.hpp>
#include <warcast/planner/plan.hpp>

namespace warcast {
namespace {

// These convert the work of the odds into the ticks of the search's budget.
constexpr std::int64_t odds_work_per_tick = 200;
constexpr std::int64_t ticks_per_kept_army = 400;

}  // namespace

ChanceEncounters::ChanceEncounters(const Campaign& campaign, double chance, graph::Budget& budget)
    : Encounters(campaign), chance_(chance), budget_(budget) {
    prefixes_.push_back({.prospect = odds::Prospect::of(campaign.inhabitants(campaign.map().start()))});
    for (VillageIndex village = 0; village < campaign.map().size(); ++village) {
        if (campaign.map().village(village).is_stop()) {
            ++stops_of_kind_[kind_of(village)];
        }
    }
}

std::int64_t ChanceEncounters::resource_of(double chance) { return 1 + std::llround(chance * 1e14); }

/// Whether the walk has already stopped at every village of this kind, so that another stop would repeat one.
/// Ruling that out keeps the number of states finite.
bool ChanceEncounters::has_met_all_like(graph::State state, VillageIndex village) {
    const std::uint32_t kind = kind_of(village);
    std::int64_t met = 0;
    for (; state != 0; state = prefixes_[state].parent) {
        met += kind_of(prefixes_[state].last_stop) == kind ? 1 : 0;
    }
    return met >= stops_of_kind_[kind];
}

std::optional<graph::Step> ChanceEncounters::play(graph::State state, VillageIndex village) {
    if (has_met_all_like(state, village)) {
        return std::nullopt;
    }
    const Prefix& before = prefixes_[state];
    std::optional<odds::Prospect> prospect =
        before.prospect ? exact_step(*before.prospect, village) : std::nullopt;
    const Odds odds =
        prospect ? Odds{.win = prospect->through(), .error = prospect->error} : sampled_step(state, village);
    if (!reaches(odds, chance_)) {
        return std::nullopt;
    }
    budget_.charge(ticks_per_kept_army * (prospect ? std::ssize(prospect->armies) : 1));
    const double through = std::min(odds.win, before.through);
    prefixes_.push_back({state, village, through, std::move(prospect)});
    return graph::Step{static_cast<graph::State>(prefixes_.size() - 1),
                       resource_of(before.through) - resource_of(through)};
}

std::optional<odds::Prospect> ChanceEncounters::exact_step(const odds::Prospect& arriving,
                                                           VillageIndex village) {
    if (!march_odds_) {
        march_odds_.emplace(campaign_, OddsOptions{.progress = progress()});
    }
    const std::int64_t work_before = march_odds_->work();
    std::optional<odds::Prospect> leaving;
    try {
        leaving = march_odds_->enter(arriving, village);
    } catch (const odds::OverBudget&) {
        const std::int64_t work = march_odds_->work() - work_before;
        march_odds_.reset();
        budget_.charge(work / odds_work_per_tick);
        // Earlier steps may have used up the budget of the odds, so try once more on a fresh one.
        return work_before > 0 ? exact_step(arriving, village) : std::nullopt;
    }
    budget_.charge((march_odds_->work() - work_before) / odds_work_per_tick);
    return leaving;
}

Odds ChanceEncounters::sampled_step(graph::State state, VillageIndex village) {
    sampled_ = true;
    Route stops{village};
    for (; state != 0; state = prefixes_[state].parent) {
        stops.insert(stops.begin(), prefixes_[state].last_stop);
    }
    std::int64_t turns = 0;
    const auto play = [&](Meter& meter, Dice* dice) {
        const Campaign rolled = campaign_.with_dice(*dice);
        Army army = rolled.inhabitants(rolled.map().start());
        EventBus unheard;
        const std::int64_t before = meter.used();
        const bool wins = std::ranges::all_of(stops, [&](VillageIndex stop) {
            return rolled.enter(army, stop, unheard, meter).outcome == Outcome::victory;
        });
        turns += meter.used() - before;
        return odds::Ending{wins ? Outcome::victory : Outcome::defeat};
    };
    Odds odds = odds::sampled_odds({play, {}}, progress());
    budget_.charge(2 * turns);
    return odds;
}

Progress ChanceEncounters::progress() const {
    return [this](std::string_view /*task*/, double /*done*/) { budget_.report(); };
}

}  // namespace warcast
