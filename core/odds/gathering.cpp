#include <algorithm>
#include <optional>
#include <unordered_map>

#include <warcast/odds/gathering.hpp>

namespace warcast::odds {
namespace {

constexpr double negligible_army = 1e-17;

/// Bytes charged for an army, not counting its squads.
constexpr std::size_t army_bytes = 1'200;

}  // namespace

void Gathering::add(std::int64_t size, double probability, const std::function<Army()>& raise) {
    if (probability < negligible_army) {
        prospect.error += probability;
        return;
    }
    budget_.spend(cost::lookup);
    std::optional<Army> army = ahead_ == Ahead::battles ? std::optional(raise()) : std::nullopt;
    const auto [key, added] = keys_.intern(army ? key_of(*army) : Key{size});
    if (added) {
        places_.push_back(prospect.armies.size());
        prospect.armies.push_back({army ? std::move(*army) : raise(), {0.0}});
        hold(army_bytes + (prospect.armies.back().army.squad_count() * sizeof(Squad)));
    }
    prospect.armies[places_[key]].chances.front() += probability;
}

void Gathering::add(Prospect::Possible possible) {
    if (possible.chances.size() > 1) {
        prospect.armies.push_back(std::move(possible));
    } else {
        add(possible.army.size(), possible.chances.front(), [&] { return std::move(possible.army); });
    }
}

void Gathering::add_by_front(const Army& line, std::vector<BattleOdds::Victory> victories) {
    budget_.spend(cost::lookup * std::ssize(victories));
    std::ranges::stable_sort(victories, {}, &BattleOdds::Victory::losses);
    std::unordered_map<const Unit*, std::size_t> places;
    for (const BattleOdds::Victory& victory : victories) {
        const auto [place, added] = places.try_emplace(victory.front, prospect.armies.size());
        if (added) {
            budget_.spend(cost::army);
            prospect.armies.push_back({line, {}});
            prospect.armies.back().army.take_losses(victory.losses, *victory.front);
        }
        auto& [army, chances] = prospect.armies[place->second];
        const std::int64_t sizes = army.size() - (line.size() - victory.losses) + 1;
        hold((static_cast<std::size_t>(sizes) - chances.size()) * sizeof(double));
        chances.resize(static_cast<std::size_t>(sizes));
        chances.back() += victory.probability;
    }
}

std::vector<Pool> Gathering::pools_of(std::span<const Prospect::Possible> armies) {
    graph::Sequences<std::int64_t> pool_ids;
    std::vector<Pool> pools;
    for (const Prospect::Possible& possible : armies) {
        Key key = key_of(possible.army);
        if (const Squad* behind = possible.army.behind_front()) {
            // The pool's key ignores the front's wounds, and the length of the run that the front belongs to.
            // A front of another company belongs to no run, so the run behind it keeps its length.
            Squad front = possible.army.front();
            front.unit = behind->unit;
            key[0] = kind_of(front);
            key[2] = key[0] == key[1] ? 0 : key[2];
        }
        const auto [pool, added] = pool_ids.intern(key);
        (added ? pools.emplace_back() : pools[pool]).push_back(&possible);
    }
    return pools;
}

void Gathering::hold(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > Budget::most_bytes / 2) {  // the prospect before this one is still held too
        throw OverBudget();
    }
}

Gathering::Key Gathering::key_of(const Army& army) {
    budget_.spend(cost::army + (cost::lookup * std::ssize(army.squads())));
    Key key;
    for (const Squad& squad : army.squads()) {
        const Id kind = kind_of(squad);
        if (key.empty()) {
            key.push_back(kind);
        } else if (key.size() > 1 && key[key.size() - 2] == kind) {
            key.back() += squad.count;
        } else {
            key.insert(key.end(), {kind, squad.count});
        }
    }
    return key;
}

}  // namespace warcast::odds
