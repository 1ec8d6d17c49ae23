#include <warcast/campaign/march.hpp>

namespace warcast {

event::Verdict verdict_of(const Map& map, const MarchResult& result) {
    const VillageIndex last = result.stops.empty() ? map.destination() : result.stops.back().village;
    return {result.outcome, std::string(map.name(last)), result.survivors, result.days};
}

Campaign::Campaign(const Map& map, const Roster& roster, const Rules& rules) : map_(map), rules_(rules) {
    for (const std::string& name : map.races()) {
        races_.push_back(&roster.race(name));
    }
}

Campaign Campaign::with_dice(Dice& dice) const {
    Campaign campaign = *this;
    campaign.dice_ = &dice;
    return campaign;
}

Battlefield Campaign::battlefield(EventBus& bus, Meter& meter) const {
    return {.bus = bus, .meter = meter, .distance = rules_.distance, .dice = dice_};
}

void Campaign::regroup(Army& victors, bool front_struck, EventBus& bus) const {
    if (rules_.recruit && front_struck && victors.size() > 1) {
        bus.publish(event::Withdraw{victors.front().first});
        victors.send_front_to_back();
    }
}

Army Campaign::inhabitants(VillageIndex village) const {
    return {Unit(race(village)), map_.village(village).inhabitants};
}

Stop Campaign::enter(Army& army, VillageIndex village, EventBus& bus, Meter& meter,
                     std::int64_t battle) const {
    Stop stop{.village = village, .arrived = army.size()};
    if (map_.village(village).gives_battle()) {
        Army enemy = inhabitants(village);
        const BattleResult result =
            fight_at(std::string(map_.name(village)), battle, army, enemy, battlefield(bus, meter));
        stop.outcome = result.outcome;
        stop.turns = result.turns;
        stop.enemy_survivors = enemy.size();
        if (result.outcome == Outcome::victory) {
            regroup(army, result.front_struck, bus);
        }
    } else if (map_.village(village).gives_rest()) {
        rest(army, stop, bus);
    } else {
        bus.publish(event::Pass{std::string(map_.name(village))});
    }
    stop.survivors = army.size();
    return stop;
}

void Campaign::rest(Army& army, Stop& stop, EventBus& bus) const {
    const std::string name(map_.name(stop.village));
    rest_at(name, 1, army, bus);

    stop.recruits = rules_.recruit ? map_.village(stop.village).inhabitants / 2 : 0;
    if (stop.recruits > 0) {
        army.add_in_front(Army(Unit(race(stop.village)), stop.recruits));
        bus.publish(
            event::Recruit{name, race(stop.village).name(), stop.recruits, army.front().first, army.size()});
    }
}

MarchResult Campaign::march(Army army, Route route, EventBus& bus, Meter& meter,
                            std::string_view route_origin) const {
    const auto name = [this](VillageIndex village) { return std::string(map_.name(village)); };
    bus.publish(event::Muster{name(map_.start()), name(map_.destination()), army.front().unit.race().name(),
                              army.size(), describe(rules_, route_origin)});
    MarchResult result{.route = std::move(route)};
    if (!result.route.empty()) {
        result.outcome = Outcome::victory;
        result.days = 0;
    }

    std::int64_t travelled = 0;
    std::int64_t stops = 0;
    std::int64_t battles = 0;
    for (std::size_t leg = 1; leg < result.route.size() && result.outcome == Outcome::victory; ++leg) {
        const VillageIndex from = result.route[leg - 1];
        const VillageIndex to = result.route[leg];
        const std::int64_t cost = road_cost(map_, rules_, from, to).value();
        travelled += cost;
        bus.publish(event::March{name(from), name(to), cost, rules_.days(travelled, stops)});

        stops += map_.village(to).is_stop() ? 1 : 0;
        battles += map_.village(to).gives_battle() ? 1 : 0;
        Stop& stop = result.stops.emplace_back(enter(army, to, bus, meter, battles));
        result.days = stop.day = rules_.days(travelled, stops);
        result.outcome = stop.outcome;
    }

    result.survivors = result.route.empty() ? 0 : army.size();
    bus.publish(verdict_of(map_, result));
    return result;
}

}  // namespace warcast
