#include <algorithm>

#include <warcast/campaign/march.hpp>

namespace warcast {
namespace {

/// Units get different companies only if a rule looks at companies, so that plans and odds can merge the
/// rest.
std::int64_t company_of_recruits(const Rules& rules, std::int64_t first_unit) {
    if (rules.fall_back == FallBack::company) {
        return first_unit;
    }
    return rules.recruits_stand == RecruitsStand::queue ? 1 : 0;
}

}  // namespace

event::Verdict verdict_of(const Map& map, const MarchResult& result) {
    const VillageIndex last = result.stops.empty() ? map.destination() : result.stops.back().village;
    event::Verdict verdict{result.outcome, std::string(map.name(last)), result.survivors, result.days};
    const Lineup of_the_starts_race{{map.race(map.start()), result.survivors}};
    if (map.is_mixed(map.start()) || (map.has_mixed_village() && result.squads != of_the_starts_race)) {
        verdict.squads = result.squads;
    }
    return verdict;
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
    // A march may have any number of battles and of recruits, so a battle lists only the front of our line.
    constexpr std::size_t front_squads = 12;
    return {.bus = bus,
            .meter = meter,
            .distance = rules_.distance,
            .dice = dice_,
            .rules = rules_.battle,
            .squads_to_list = map_.has_mixed_village() ? front_squads : 0};
}

void Campaign::regroup(Army& victors, bool front_struck, EventBus& bus) const {
    const FallBack rule = rules_.falling_back();
    if (rule == FallBack::never || (rule == FallBack::struck && !front_struck) || victors.size() < 2) {
        return;
    }
    const std::int64_t unit = victors.front().first;
    rule == FallBack::company ? victors.send_front_behind_company() : victors.send_front_to_back();
    if (victors.front().first != unit) {
        bus.publish(event::Withdraw{unit, rule == FallBack::company});
    }
}

Army Campaign::inhabitants(VillageIndex village) const {
    Army line;
    map_.each_squad(village,
                    [&](std::uint32_t race, std::int64_t count) { line.enlist(Unit(*races_[race]), count); });
    return line;
}

Army Campaign::army(const SquadOrder& order) const {
    Army line;
    for (const NamedSquad& squad : in_order(map_.squads(map_.start()), order)) {
        const auto race = std::ranges::find(map_.races(), squad.race) - map_.races().begin();
        line.enlist(Unit(*races_[static_cast<std::size_t>(race)]), squad.count);
    }
    return line;
}

Army Campaign::recruits_from(VillageIndex village, std::int64_t first_unit) const {
    Army recruits;
    map_.each_squad(village, [&](std::uint32_t race, std::int64_t count) {
        recruits.enlist(Unit(*races_[race]), count / (rules_.recruit_all ? 1 : 2),
                        company_of_recruits(rules_, first_unit));
    });
    return recruits;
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
    if (!rules_.recruit) {
        return;
    }
    std::int64_t first_unit = army.next_number();
    Army recruits = recruits_from(stop.village, first_unit);
    stop.recruits = recruits.size();
    if (stop.recruits == 0) {
        return;
    }
    if (rules_.recruits_rest) {
        recruits.rest();
    }
    if (rules_.recruits_stand == RecruitsStand::front) {
        army.add_in_front(recruits);
    } else {
        rules_.recruits_stand == RecruitsStand::back ? army.add_behind(recruits)
                                                     : army.add_before_company(0, recruits);
    }
    std::int64_t warriors = stop.arrived;
    for (const auto& [race, count] : recruits.lineup()) {
        warriors += count;
        bus.publish(
            event::Recruit{name, race, count, first_unit, warriors, army.front().first != first_unit});
        first_unit += count;
    }
}

MarchResult Campaign::march(Army army, Route route, EventBus& bus, Meter& meter,
                            std::string_view route_origin) const {
    const auto name = [this](VillageIndex village) { return std::string(map_.name(village)); };
    const Lineup mustered = army.lineup();
    bus.publish(event::Muster{name(map_.start()), name(map_.destination()), mustered.front().race,
                              army.size(), describe(rules_, route_origin), if_mixed(mustered)});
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
        travelled += rules_.counted_cost(cost);
        bus.publish(event::March{name(from), name(to), cost, rules_.days(travelled, stops)});

        stops += rules_.takes_a_day(map_.village(to)) ? 1 : 0;
        battles += map_.village(to).gives_battle() ? 1 : 0;
        Stop& stop = result.stops.emplace_back(enter(army, to, bus, meter, battles));
        result.days = stop.day = rules_.days(travelled, stops);
        result.outcome = stop.outcome;
    }

    if (!result.route.empty()) {
        result.survivors = army.size();
        result.squads = army.lineup();
    }
    bus.publish(verdict_of(map_, result));
    return result;
}

}  // namespace warcast
