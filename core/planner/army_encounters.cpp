#include <algorithm>
#include <array>

#include <warcast/planner/army_encounters.hpp>

namespace warcast {
namespace {

// What playing and keeping things costs, in the budget's ticks. A turn costs one.
constexpr std::int64_t ticks_per_encounter = 24;
constexpr std::int64_t ticks_per_squad = 6;
constexpr std::int64_t ticks_per_new_unit = 64;

Stop enter_on_budget(const Campaign& campaign, Army& army, VillageIndex village, graph::Budget& budget) {
    EventBus unheard;
    Meter meter(std::min(budget.ticks_left(), limits::turns),
                [&](std::string_view, double) { budget.report(); });
    Stop stop;
    try {
        stop = campaign.enter(army, village, unheard, meter);
    } catch (const LimitError&) {
        budget.charge(meter.used());
        throw;
    }
    budget.charge(meter.used());
    return stop;
}

}  // namespace

ArmyEncounters::ArmyEncounters(const Campaign& campaign, graph::Budget& budget)
    : Encounters(campaign),
      budget_(budget),
      head_count_(campaign.map().village(campaign.map().start()).inhabitants) {
    state_of(campaign.inhabitants(campaign.map().start()));
}

std::optional<graph::Step> ArmyEncounters::play(graph::State state, VillageIndex village) {
    Army army = army_in(state);
    budget_.charge(ticks_per_encounter + (ticks_per_squad * std::ssize(army.squads())));

    const Stop stop = enter_on_budget(campaign_, army, village, budget_);
    if (stop.outcome != Outcome::victory) {
        return std::nullopt;
    }

    const std::size_t units_before = units_.size();
    const graph::Step step{state_of(army), stop.arrived - stop.survivors};
    budget_.charge(ticks_per_new_unit * static_cast<std::int64_t>(units_.size() - units_before));
    return step;
}

graph::State ArmyEncounters::state_of(const Army& army) {
    const auto differ = [](const Squad& a, const Squad& b) { return a.unit != b.unit; };
    const std::deque<Squad>& squads = army.squads();
    if (!campaign_.rules().line_matters() &&
        std::adjacent_find(squads.begin() + 1, squads.end(), differ) == squads.end()) {
        const std::array<std::int64_t, 4> line{number_of({army.front().unit}), 1,
                                               number_of({squads.back().unit}), head_count_ - 1};
        return lines_.intern(line).number;
    }
    std::vector<std::int64_t> line;
    line.reserve(2 * squads.size());
    std::vector<std::int64_t> companies{0};  // numbered in order of appearance, so equal lines match
    for (Squad squad : squads) {
        const auto company = std::ranges::find(companies, squad.company) - companies.begin();
        if (company == std::ssize(companies)) {
            companies.push_back(squad.company);
        }
        squad.company = company;
        const std::int64_t unit = number_of(squad);
        if (!line.empty() && line[line.size() - 2] == unit) {
            line.back() += squad.count;
        } else {
            line.insert(line.end(), {unit, squad.count});
        }
    }
    return lines_.intern(line).number;
}

std::int64_t ArmyEncounters::number_of(const Squad& squad) {
    const auto [number, fresh] = unit_numbers_.intern(squad.key());
    if (fresh) {
        units_.push_back(squad);
    }
    return number;
}

Army ArmyEncounters::army_in(graph::State state) const {
    const auto line = lines_[state];
    Army army;
    for (std::size_t at = 0; at < line.size(); at += 2) {
        const Squad& squad = units_[static_cast<std::size_t>(line[at])];
        army.add_behind(Army(squad.unit, line[at + 1], squad.company));
    }
    return army;
}

}  // namespace warcast
