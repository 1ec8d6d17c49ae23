#include <algorithm>
#include <set>

#include <warcast/classroom/explain/battle_tree.hpp>

namespace warcast::classroom {
namespace {

// Work is counted in turns. Setting up a march, and entering a village, count as this many.
constexpr std::int64_t work_of_a_march = 300;
constexpr std::int64_t work_of_a_village = 20;

/// The budget is checked between batches of marches, so a batch is kept to about this much work.
constexpr std::int64_t work_of_a_batch = 50'000'000;

/// What a march did that a choice could have changed. Only a later battle shows what a rest did to a unit.
struct Doings {
    std::int64_t battles = 0;
    bool met_allies = false;
    bool recruits_fought = false;
    std::set<std::string_view> races_that_fought;
};

Doings doings_along(const Map& map, const Rules& rules, const Route& route, std::size_t villages_entered) {
    Doings doings;
    for (std::size_t leg = villages_entered; leg > 0; --leg) {
        const Village& village = map.village(route[leg]);
        const bool has_allies = village.gives_rest() && village.inhabitants > 0;
        const bool joins_to_fight = has_allies && rules.recruit && doings.battles > 0;
        doings.met_allies = doings.met_allies || has_allies;
        doings.recruits_fought = doings.recruits_fought || joins_to_fight;
        doings.battles += village.gives_battle() ? 1 : 0;
        if (village.gives_battle() || joins_to_fight) {
            doings.races_that_fought.insert(map.race(route[leg]));
        }
    }
    if (doings.battles > 0) {
        doings.races_that_fought.insert(map.race(map.start()));
    }
    return doings;
}

/// Whether another value of the choice could have changed the march. Under the automatic rule, whether allies
/// join also decides whether the front unit falls back.
bool consults(const RuleChoice& choice, const Rules& rules, const Doings& doings) {
    if (!choice.race.empty()) {
        return doings.races_that_fought.contains(choice.race);
    }
    switch (choice.bearing) {
    case Bearing::battle:
        return doings.battles > 0;
    case Bearing::later_battle:
        return doings.battles > 1;
    case Bearing::allies:
        return doings.met_allies || (doings.battles > 1 && rules.fall_back == FallBack::automatic);
    case Bearing::recruits:
        return doings.recruits_fought;
    default:
        return false;
    }
}

}  // namespace

BattleTree::BattleTree(const Readings& readings, const Map& map, RuleReading root, Route route,
                       std::int64_t turns)
    : readings_(readings), map_(map), root_(std::move(root)), route_(std::move(route)), turns_(turns) {}

const std::vector<BattleTree::Node>& BattleTree::level(std::size_t departures, std::int64_t& work_left,
                                                       const Workers& workers) {
    while (levels_.size() <= departures) {
        grow(work_left, workers);
    }
    return levels_[departures];
}

void BattleTree::grow(std::int64_t& work_left, const Workers& workers) {
    std::vector<Node> level;
    if (levels_.empty()) {
        level.push_back({root_, std::vector<bool>(root_.size())});
    }
    const std::size_t parents = levels_.empty() ? 0 : levels_.back().size();
    const auto batch =
        static_cast<std::size_t>(2 + (work_of_a_batch / (turns_ + (work_of_a_village * std::ssize(route_)))));

    std::size_t parent = 0;
    std::size_t marched = 0;
    while (marched < level.size() || parent < parents) {
        while (parent < parents && level.size() < marched + batch) {
            add_children(levels_.back()[parent++], level);
        }
        const std::size_t count = std::min(batch, level.size() - marched);
        if (count > 0 && work_left <= 0) {
            work_left = -1;
            break;
        }
        for_each_in_parallel(
            count, translatable("Trying readings"), workers,
            [&](std::size_t index, const Progress& own) { march(level[marched + index], own); });
        for (const std::size_t end = marched + count; marched < end; ++marched) {
            work_left -= std::min(work_left, level[marched].work);
        }
    }
    level.resize(marched);
    levels_.push_back(std::move(level));
}

void BattleTree::add_children(const Node& parent, std::vector<Node>& level) const {
    std::vector<bool> settled = parent.settled;
    for (std::size_t choice = 0; choice < settled.size(); ++choice) {
        if (settled[choice] || !parent.consulted[choice]) {
            continue;
        }
        settled[choice] = true;
        for (std::size_t value = 1; value < readings_.choices()[choice].values.size(); ++value) {
            level.push_back(
                {departing(parent.reading, {choice, static_cast<std::uint16_t>(value)}), settled});
        }
    }
}

void BattleTree::march(Node& node, const Progress& progress) const {
    EventBus bus;
    Meter meter(turns_, progress);
    if (const auto result = readings_.march(map_, node.reading, route_, bus, meter)) {
        node.ending = {result->outcome, result->survivors, result->stops.size()};
    }
    node.work = meter.used() + work_of_a_march + (work_of_a_village * std::ssize(route_));

    const Rules rules = readings_.rules(node.reading);
    const std::size_t legs = route_.empty() ? 0 : route_.size() - 1;
    const Doings doings =
        doings_along(map_, rules, route_, node.ending ? node.ending->villages_entered : legs);
    for (const RuleChoice& choice : readings_.choices()) {
        node.consulted.push_back(consults(choice, rules, doings));
    }
}

}  // namespace warcast::classroom
