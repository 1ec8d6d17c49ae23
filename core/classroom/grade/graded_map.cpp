#include <algorithm>

#include <warcast/classroom/grade/graded_map.hpp>

namespace warcast::classroom {
namespace {

/// Counts the turns of the march under the rules in force. Throws what `predict` would, and also if a race
/// rolls.
std::int64_t turns_in_force(const Map& map, const Readings& readings, const Progress& progress) {
    const RuleReading reading = readings.in_force();
    const Campaign campaign(map, readings.roster(reading), readings.rules(reading));
    EventBus bus;
    Meter meter(limits::turns, progress);
    try {
        campaign.march(campaign.inhabitants(map.start()), choose_route(map, campaign.rules()), bus, meter);
    } catch (const NeedsDice&) {
        throw InputError(msg("its answer depends on chance"));
    }
    return meter.used();
}

}  // namespace

ReadingSpace::ReadingSpace(const Readings& all) : readings(all), travels(all.travel_readings()) {
    for (const RuleReading& travel : travels) {
        travel_rules.push_back(all.rules(travel));
    }
}

GradedMap::GradedMap(Map map, const ReadingSpace& space, const Progress& progress)
    : map_(std::move(map)),
      space_(space),
      most_turns_(Readings::trial_turns + (4 * turns_in_force(map_, space.readings, progress))) {
    for (const Rules& rules : space.travel_rules) {
        Way& way = way_along(choose_route(map_, rules));
        journeys_.push_back({&way, days_along(map_, rules, way.route)});
    }
}

GradedMap::Way& GradedMap::way_along(Route route) {
    if (const auto known = std::ranges::find(ways_, route, &Way::route); known != ways_.end()) {
        return *known;
    }
    const std::vector<RuleChoice>& choices = space_.readings.choices();
    std::vector<std::size_t> irrelevant;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        const auto lives_there = [&](VillageIndex village) {
            return map_.race(village) == choices[choice].race &&
                   (village == map_.start() || map_.village(village).is_stop());
        };
        if (!choices[choice].race.empty() && std::ranges::none_of(route, lives_there)) {
            irrelevant.push_back(choice);
        }
    }
    return ways_.emplace_back(Way{std::move(route), std::move(irrelevant)});
}

GradedMap::Fate GradedMap::fate_on(Way& way, RuleReading battle, const Progress& progress) const {
    for (const std::size_t choice : way.irrelevant) {
        battle[choice] = 0;
    }
    {
        const std::lock_guard lock(fates_lock_);
        if (const auto known = way.fates.find(battle); known != way.fates.end()) {
            return known->second;
        }
    }
    EventBus bus;
    Meter meter(most_turns_, progress);
    const auto march = space_.readings.march(map_, battle, way.route, bus, meter);
    const Fate fate = march ? Fate{march->outcome, march->survivors, march->stops.size(), meter.used()}
                            : Fate{.turns = meter.used()};
    if (space_.memo_room-- > 0) {
        const std::lock_guard lock(fates_lock_);
        way.fates.emplace(std::move(battle), fate);
    }
    return fate;
}

Trial GradedMap::trial(const SplitReading& reading, const Progress& progress) const {
    constexpr std::int64_t turns_a_village = 20;  // Entering a village takes about as long as so many turns.
    const auto [way, days] = journeys_[reading.travel];
    const Fate fate = fate_on(*way, reading.battle, progress);
    Trial trial{.route_days = days,
                .work = fate.turns + (turns_a_village * static_cast<std::int64_t>(fate.entered + 1))};
    if (fate.outcome == Outcome::unreachable) {
        trial.answer = MapAnswer{};
    } else if (fate.outcome == Outcome::victory) {
        trial.answer = MapAnswer{*fate.outcome, fate.survivors, days};
    } else if (fate.outcome) {
        const Route marched(way->route.begin(),
                            way->route.begin() + static_cast<std::ptrdiff_t>(fate.entered + 1));
        trial.answer = MapAnswer{*fate.outcome, fate.survivors,
                                 days_along(map_, space_.travel_rules[reading.travel], marched)};
    }
    return trial;
}

}  // namespace warcast::classroom
