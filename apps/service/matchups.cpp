#include "service/matchups.hpp"

#include <map>

namespace warcast::service {
namespace {

std::vector<Matchup> every_pair(const MatchupsRequest& request, const Roster& roster) {
    std::vector<Matchup> pairs;
    for (const Race* ours : roster.races()) {
        for (const Race* theirs : roster.races()) {
            if (ours != theirs) {
                pairs.push_back({{request.count, ours->name(), request.count, theirs->name(), request.rests,
                                  request.distance}});
            }
        }
    }
    if (pairs.empty()) {
        throw InputError(msg("matchups needs two races: {}", roster.advice_words("")));
    }
    return pairs;
}

/// Fights the undecided pairs, each on the meter that `meter_for` gives, and drops those whose plugin fails.
void fight_undecided(std::vector<Matchup>& pairs, const Roster& roster,
                     const std::function<Meter&()>& meter_for, std::map<std::string, Message>& faults) {
    for (Matchup& pair : std::exchange(pairs, {})) {
        try {
            if (EventBus unheard; !pair.result) {
                pair.result = fight(pair.skirmish, roster, unheard, meter_for());
            }
        } catch (const LimitError&) {
            pair.result.reset();
        } catch (const PluginError& error) {
            faults.try_emplace(error.what(), error.message());
            continue;
        }
        pairs.push_back(std::move(pair));
    }
}

}  // namespace

std::optional<double> Matchup::losses_per_enemy() const {
    const std::int64_t felled = result ? skirmish.enemy_count - result->enemy_survivors : 0;
    if (felled == 0) {
        return std::nullopt;
    }
    return static_cast<double>(skirmish.count - result->survivors) / static_cast<double>(felled);
}

std::optional<std::string> Matchup::winner() const {
    if (!result || result->outcome == Outcome::stalemate) {
        return std::nullopt;
    }
    return result->outcome == Outcome::victory ? skirmish.race : skirmish.enemy_race;
}

Matchups matchups(const MatchupsRequest& request, const Environment& environment) {
    const Roster& roster = environment.roster;
    Matchups all{request, roster.overrides(), every_pair(request, roster)};
    std::map<std::string, Message> faults;

    // Each pair first gets a share of the turns, so that one which never repeats cannot starve the others.
    const std::int64_t share = request.turn_limit / (4 * std::ssize(all.pairs));
    Meter meter;
    fight_undecided(
        all.pairs, roster, [&]() -> Meter& { return meter = Meter(share, environment.progress); }, faults);
    meter = Meter(request.turn_limit, environment.progress);
    fight_undecided(all.pairs, roster, [&]() -> Meter& { return meter; }, faults);

    for (const auto& [english, fault] : faults) {
        all.faults.push_back(fault);
    }
    return all;
}

}  // namespace warcast::service
