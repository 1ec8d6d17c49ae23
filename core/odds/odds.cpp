#include <algorithm>
#include <map>

#include <warcast/odds/march_odds.hpp>
#include <warcast/odds/sample.hpp>

namespace warcast {
namespace {

odds::Trial trial_of(const Skirmish& skirmish, const Roster& roster) {
    const auto play = [&](Meter& meter, Dice* dice) {
        EventBus bus;
        const SkirmishResult result = fight(skirmish, roster, bus, meter, dice);
        return odds::Ending{result.outcome, result.survivors, result.enemy_survivors};
    };
    return {play, {}};
}

odds::Trial trial_of(const Campaign& campaign, const Army& army, const Route& route) {
    const auto play = [&](Meter& meter, Dice* dice) {
        EventBus bus;
        const MarchResult result = dice == nullptr ? campaign.march(army, route, bus, meter)
                                                   : campaign.with_dice(*dice).march(army, route, bus, meter);
        const auto passed = std::ranges::count(result.stops, Outcome::victory, &Stop::outcome);
        return odds::Ending{result.outcome, result.survivors, 0, static_cast<std::size_t>(passed)};
    };
    return {play, route.empty() ? Route{} : Route(route.begin() + 1, route.end())};
}

/// Lists the survivors that odds which measure possibility allow, unless they leave some victories out.
void list_possible_survivors(Odds& found, bool has_unlisted) {
    if (has_unlisted) {
        return;
    }
    found.possible_survivors.emplace();
    for (const auto& [survivors, possibility] : found.distribution) {
        if (possibility > 0) {
            found.possible_survivors->push_back(survivors);
        }
    }
}

/// This class and the next work out exact odds, and can then be turned to what is possible.
class ExactBattle {
public:
    ExactBattle(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options)
        : ours_(skirmish.ours(), roster),
          theirs_(skirmish.theirs(), roster),
          budget_(options),
          lattice_(
              {[&](EventBus& bus, Meter& meter) { return battlefield_of(skirmish, bus, meter, nullptr); }},
              budget_) {
        EventBus silent;
        rest_at("", skirmish.rests, ours_, silent);
    }

    void turn_to_possibility() { lattice_.turn_to_possibility(); }

    void solve(Odds& found) {
        const odds::BattleOdds battle =
            lattice_.fight(ours_, std::array{odds::Entrant{0, ours_.front_unit()}}, theirs_);
        if (battle.error >= odds::most_error) {
            throw odds::OverBudget();
        }
        std::map<std::int64_t, double> victories;
        for (const odds::BattleOdds::Victory& victory : battle.victories) {
            victories[ours_.size() - victory.losses] += victory.probability;
        }
        found = odds::exact_odds(victories, battle.stalemate, battle.error);
        found.expected_enemy_survivors = battle.expected_enemy_survivors;
        found.possible = {found.win > 0 || battle.unlisted_victories, battle.defeat > 0,
                          battle.stalemate > 0};
        list_possible_survivors(found, battle.unlisted_victories);
    }

private:
    Army ours_;
    Army theirs_;
    odds::Budget budget_;
    odds::Lattice lattice_;
};

class ExactMarch {
public:
    ExactMarch(const Campaign& campaign, const Army& army, const Route& stops, const OddsOptions& options)
        : map_(campaign.map()), army_(army), stops_(stops), march_(campaign, options) {}

    void turn_to_possibility() { march_.turn_to_possibility(); }

    /// Fills in the odds as it goes, so the first stops are known even if it throws OverBudget.
    void solve(Odds& found) {
        const auto gives_battle = [this](VillageIndex village) {
            return map_.village(village).gives_battle();
        };
        auto battles_left = std::ranges::count_if(stops_, gives_battle);
        odds::Prospect prospect = odds::Prospect::of(army_);
        for (const VillageIndex village : stops_) {
            battles_left -= gives_battle(village) ? 1 : 0;
            prospect = march_.enter(prospect, village,
                                    battles_left > 0 ? odds::Ahead::battles : odds::Ahead::no_battle);
            found.stops.push_back({village, prospect.through()});
            found.possible_at_stops.push_back(prospect.last_stop);
        }
        Odds whole = prospect.odds();
        whole.stops = std::move(found.stops);
        whole.possible_at_stops = std::move(found.possible_at_stops);
        whole.possible = {whole.win > 0 || prospect.has_unlisted,
                          std::ranges::any_of(whole.possible_at_stops, &Odds::Possible::defeat),
                          std::ranges::any_of(whole.possible_at_stops, &Odds::Possible::stalemate)};
        list_possible_survivors(whole, prospect.has_unlisted);
        found = std::move(whole);
    }

private:
    const Map& map_;
    const Army& army_;
    const Route& stops_;
    odds::MarchOdds march_;
};

/// What a second pass finds to be possible. Whatever lies past its small budget is taken to be so.
Odds possibilities(auto& exact) {
    Odds found;
    try {
        exact.turn_to_possibility();
        exact.solve(found);
    } catch (const odds::OverBudget&) {
        found.possible = {};
    } catch (const LimitError&) {
        found.possible = {};
    } catch (const PluginError&) {
        found.possible = {};  // a hook failed in a state too rare for the odds to meet
    }
    return found;
}

/// Copies what is possible from `known`, and makes exactly 0 or 1 each chance that this settles.
void adopt_possibilities(Odds known, Odds& chances) {
    chances.possible = known.possible;
    chances.possible_survivors = std::move(known.possible_survivors);
    chances.possible_at_stops = std::move(known.possible_at_stops);
    chances.possible_at_stops.resize(chances.stops.size());
    const auto is_sure = [](const Odds::Possible& ends) { return !ends.defeat && !ends.stalemate; };
    for (std::size_t stop = 0; stop < chances.stops.size() && is_sure(chances.possible_at_stops[stop]);
         ++stop) {
        chances.stops[stop].through = 1;
    }
    if (is_sure(chances.possible)) {
        chances.win = 1;
    } else if (!chances.possible.victory) {
        chances.win = chances.expected_survivors = 0;
        chances.distribution.clear();
    }
}

Odds exact_or_sampled(auto&& exact, const odds::Trial& trial, const OddsOptions& options) {
    Odds chances;
    try {
        exact.solve(chances);
        chances.uses_chance = true;
    } catch (const odds::TooManyRolls&) {
        constexpr double turns_per_slow_roll = 4;  // such a hook overflows the memo of a script's answers
        chances = odds::sampled_odds(trial, options.progress,
                                     {.effort = options.sample_effort, .turns_per_die = turns_per_slow_roll});
        chances.too_many_rolls = true;
    } catch (const odds::OverBudget&) {
        chances = odds::sampled_odds(trial, options.progress, {.effort = options.sample_effort});
    }
    adopt_possibilities(options.proves_impossible ? possibilities(exact) : Odds(), chances);
    return chances;
}

}  // namespace

Odds odds_of(const Skirmish& skirmish, const Roster& roster, const OddsOptions& options) {
    const odds::Trial trial = trial_of(skirmish, roster);
    std::optional<Odds> certain = odds::certain_odds(trial, options.progress);
    return certain ? *std::move(certain)
                   : exact_or_sampled(ExactBattle(skirmish, roster, options), trial, options);
}

Odds odds_of(const Campaign& campaign, const Army& army, const Route& route, const OddsOptions& options) {
    const odds::Trial trial = trial_of(campaign, army, route);
    std::optional<Odds> certain = odds::certain_odds(trial, options.progress);
    return certain ? *std::move(certain)
                   : exact_or_sampled(ExactMarch(campaign, army, trial.stops, options), trial, options);
}

}  // namespace warcast
