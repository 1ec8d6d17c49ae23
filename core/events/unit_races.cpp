#include <algorithm>
#include <iterator>

#include <warcast/base/limits.hpp>
#include <warcast/events/unit_races.hpp>

namespace warcast {

void UnitRaces::follow(const Event& event) {
    if (const auto* muster = std::get_if<event::Muster>(&event)) {
        enlist(Side::ours, muster->lineup(), 1);
    } else if (const auto* recruit = std::get_if<event::Recruit>(&event)) {
        enlist(Side::ours, {{recruit->race, recruit->recruits}}, recruit->first_unit);
    } else if (const auto* start = std::get_if<event::BattleStart>(&event)) {
        enlist(Side::theirs, start->enemy_lineup(), 1);
    }
}

void UnitRaces::enlist(Side side, const Lineup& lineup, std::int64_t first) {
    std::vector<Stretch>& stretches = sides_.at(static_cast<std::size_t>(side));
    if (first == 1) {
        stretches.clear();
    }
    for (const NamedSquad& squad : lineup) {
        if (stretches.empty() || stretches.back().race != squad.race) {
            stretches.push_back({first, squad.race});
        }
        first = checked_sum(first, squad.count);
    }
}

const std::string& UnitRaces::of(Side side, std::int64_t unit) const {
    static const std::string unknown;
    const std::vector<Stretch>& stretches = sides_.at(static_cast<std::size_t>(side));
    const auto after = std::ranges::upper_bound(stretches, unit, {}, &Stretch::first);
    return after == stretches.begin() ? unknown : std::prev(after)->race;
}

}  // namespace warcast
