#include <algorithm>
#include <map>

#include <warcast/classroom/search/trial_map.hpp>

namespace warcast::classroom {
namespace {

// Two facts about the rules decide which other choices a march consults. Their sum is the kind of rules.
constexpr std::size_t allies_join = 1;
constexpr std::size_t falling_back_follows_allies = 2;

std::size_t kind_of(const Rules& rules) {
    return (rules.recruit ? allies_join : 0) +
           (rules.fall_back == FallBack::automatic ? falling_back_follows_allies : 0);
}

/// For each choice, the first leg of the route at which another value could change the march, or else the
/// route's size. Only a later battle shows what a rest did to a unit.
std::vector<std::size_t> first_legs(const std::vector<RuleChoice>& choices, const Map& map,
                                    const Route& route, std::size_t kind) {
    std::map<Bearing, std::size_t> bearings;
    std::map<std::string_view, std::size_t> races;
    std::vector<VillageIndex> yet_to_fight{map.start()};
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const Village& village = map.village(route[leg]);
        if (village.gives_rest() && village.inhabitants > 0) {
            bearings.try_emplace(Bearing::allies, leg);
            if ((kind & allies_join) != 0) {
                yet_to_fight.push_back(route[leg]);
            }
        }
        if (!village.gives_battle()) {
            continue;
        }
        if (!bearings.try_emplace(Bearing::battle, leg).second) {
            bearings.try_emplace(Bearing::later_battle, leg);
            if ((kind & falling_back_follows_allies) != 0) {
                bearings.try_emplace(Bearing::allies, leg);
            }
        }
        if (!yet_to_fight.empty() && yet_to_fight.back() != map.start()) {
            bearings.try_emplace(Bearing::recruits, leg);
        }
        yet_to_fight.push_back(route[leg]);
        for (const VillageIndex home : yet_to_fight) {
            map.each_squad(home, [&](std::uint32_t race, std::int64_t /*count*/) {
                races.try_emplace(map.races()[race], leg);
            });
        }
        yet_to_fight.clear();
    }
    std::vector<std::size_t> legs;
    legs.reserve(choices.size());
    for (const RuleChoice& choice : choices) {
        legs.push_back(choice.race.empty() ? bearings.try_emplace(choice.bearing, route.size()).first->second
                                           : races.try_emplace(choice.race, route.size()).first->second);
    }
    return legs;
}

}  // namespace

Fate fate_along(const Map& map, const Route& route, const Roster& roster, const Rules& rules, Meter meter) {
    EventBus unheard;
    try {
        const Campaign campaign(map, roster, rules);
        Army army = campaign.inhabitants(map.start());
        Outcome outcome = Outcome::victory;
        std::uint32_t entered = 0;
        while (outcome == Outcome::victory && entered + 1 < route.size()) {
            const VillageIndex village = route[++entered];
            if (map.village(village).gives_battle()) {
                Army enemy = campaign.inhabitants(village);
                const BattleResult battle = fight(army, enemy, campaign.battlefield(unheard, meter));
                outcome = battle.outcome;
                if (outcome == Outcome::victory) {
                    campaign.regroup(army, battle.front_struck, unheard);
                }
            } else {
                campaign.enter(army, village, unheard, meter);
            }
        }
        return {army.size(), meter.used(), entered, outcome};
    } catch (const Error&) {
        return {.turns = meter.used()};
    }
}

TrialMap::TrialMap(const Readings& readings, const Map& map, std::int64_t turns)
    : readings_(readings), map_(map), turns_(turns), journey_of_(readings.travel_readings().size()) {}

Trial TrialMap::trial(const RuleReading& reading, const Progress& progress) const {
    const Journey& taken = journey(reading);
    if (taken.route->empty()) {
        return {MapAnswer{}};
    }
    const Fate fate = fate_on(*taken.way, reading, progress);
    Trial trial{.route_days = taken.days.back(), .turns = fate.turns, .entered = fate.entered};
    if (fate.outcome) {
        trial.answer = MapAnswer{*fate.outcome, fate.survivors, taken.days[fate.entered]};
    }
    return trial;
}

std::vector<std::size_t> TrialMap::consulted(const RuleReading& reading) const {
    const Way& way = *journey(reading).way;
    const Trial played = trial(reading);
    const std::size_t end = std::min(way.route.size(), played.answer ? played.entered + 1 : way.route.size());
    const auto& first_leg = way.consulting.at(kind_of(readings_.battle_rules(reading))).first_leg;
    std::vector<std::size_t> choices;
    for (std::size_t choice = 0; choice < first_leg.size(); ++choice) {
        if (first_leg[choice] < end) {
            choices.push_back(choice);
        }
    }
    return choices;
}

const TrialMap::Journey& TrialMap::journey(const RuleReading& reading) const {
    std::atomic<const Journey*>& known = journey_of_[readings_.travel_number(reading)];
    if (known == nullptr) {
        const Rules rules = readings_.rules(reading);
        Route route = choose_route(map_, rules);
        std::vector<std::int64_t> days = days_by_village(map_, rules, route);

        const std::lock_guard lock(lock_);
        Way& way = way_along(std::move(route));
        const auto same = std::ranges::find_if(
            journeys_, [&](const Journey& other) { return other.way == &way && other.days == days; });
        known = same != journeys_.end()
                    ? &*same
                    : &journeys_.emplace_back(Journey{{&way.route, std::move(days)}, &way});
    }
    return *known;
}

TrialMap::Way& TrialMap::way_along(Route route) const {
    if (const auto known = std::ranges::find(ways_, route, &Way::route); known != ways_.end()) {
        return *known;
    }
    Way& way = ways_.emplace_back();
    way.route = std::move(route);
    for (std::size_t kind = 0; kind < way.consulting.size(); ++kind) {
        Consulting& consulting = way.consulting.at(kind);
        consulting.first_leg = first_legs(readings_.choices(), map_, way.route, kind);
        consulting.radix = MixedRadix(readings_.choices(), [](std::size_t /*choice*/) { return true; });
        for (std::size_t choice = 0; choice < consulting.first_leg.size(); ++choice) {
            if (consulting.first_leg[choice] == way.route.size()) {
                consulting.radix.ignore(choice);
            }
        }
    }
    return way;
}

Fate TrialMap::fate_on(Way& way, const RuleReading& reading, const Progress& progress) const {
    const MixedRadix& radix = way.consulting.at(kind_of(readings_.battle_rules(reading))).radix;
    const std::uint64_t number = radix(reading);
    Memo& memo =
        way.memos.at(static_cast<std::size_t>(graph::Numbering::scramble(number) % way.memos.size()));
    std::unique_lock lock(memo.lock);
    if (const auto place = memo.places.find(number)) {
        return memo.fates[*place];
    }
    lock.unlock();
    const RuleReading consulted = radix.counted_part(reading);
    const Fate fate = fate_along(map_, way.route, readings_.roster(consulted),
                                 readings_.battle_rules(consulted), Meter(turns_, progress));
    lock.lock();
    if (readings_.take_memo_room() && memo.places.intern(number).fresh) {
        memo.fates.push_back(fate);
    }
    return fate;
}

}  // namespace warcast::classroom
