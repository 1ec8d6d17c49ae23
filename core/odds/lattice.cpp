#include <algorithm>
#include <map>

#include <warcast/odds/lattice.hpp>
#include <warcast/odds/transform.hpp>

namespace warcast::odds {

BattleOdds Lattice::fight(const Army& line, std::span<const Entrant> entrants, const Army& enemy) {
    const Runs ours = runs_of(line);
    const Runs theirs = runs_of(enemy);
    BattleOdds odds;

    // Losses only grow, so no block leads to one that stands before it in this map.
    std::map<std::pair<Runs::const_iterator, Runs::const_iterator>, std::vector<Cell>> entries;
    const auto reach = [&](std::vector<Cell> cells) {
        for (Cell& cell : cells) {
            const std::pair runs{run_at(ours, cell.losses[0]), run_at(theirs, cell.losses[1])};
            if (runs.first == ours.end() || runs.second == theirs.end()) {
                settle(cell, ours, enemy.size(), odds);
            } else {
                entries[runs].push_back(std::move(cell));
            }
        }
    };
    reach(openings(entrants, enemy.front().unit));
    while (!entries.empty()) {
        auto next = entries.extract(entries.begin());
        const auto [us, them] = next.key();
        Crossing crossing = cross({{us->end, them->end}, {us->unit, them->unit}}, std::move(next.mapped()));
        odds.stalemate += crossing.stalemate;
        odds.error += crossing.error;
        reach(std::move(crossing.exits));
    }
    return odds;
}

Lattice::Runs Lattice::runs_of(const Army& line) {
    Runs runs;
    std::int64_t size = 0;
    for (const Squad& squad : line.squads()) {
        size += squad.count;
        const Id unit = turns_.id_of(squad.unit);
        (runs.empty() || runs.back().unit != unit ? runs.emplace_back() : runs.back()) = {size, unit};
    }
    return runs;
}

Lattice::Runs::const_iterator Lattice::run_at(const Runs& runs, std::int64_t place) {
    return std::ranges::upper_bound(runs, place, {}, &Run::end);
}

std::vector<Cell> Lattice::openings(std::span<const Entrant> entrants, const Unit& enemy) {
    budget_.spend(2 * cost::lookup * std::ssize(entrants));
    std::vector<Cell> cells;
    for (const auto& [losses, front, probability] : entrants) {
        if (cells.empty() || cells.back().losses[0] != losses) {
            cells.push_back({{losses, 0}, {}});
        }
        cells.back().shares.push_back({duels_.carry(turns_.opening(*front, enemy)), probability});
    }
    return cells;
}

Crossing Lattice::cross(const Block& block, std::vector<Cell> entries) {
    budget_.spend(cost::army);
    Crossing crossing;
    if (transforms_) {
        entries = cross_by_transform(block, std::move(entries), duels_, budget_, crossing);
    }
    if (!entries.empty()) {
        sweep_.cross(block, std::move(entries), crossing);
    }
    return crossing;
}

/// Counts a cell at which the battle is over.
void Lattice::settle(const Cell& cell, const Runs& ours, std::int64_t their_size, BattleOdds& odds) const {
    const auto run = run_at(ours, cell.losses[0]);
    if (run == ours.end()) {
        const double probability = total_of(cell.shares);
        odds.defeat += probability;
        odds.expected_enemy_survivors += probability * static_cast<double>(their_size - cell.losses[1]);
        return;
    }
    for (const auto& [state, probability] : cell.shares) {
        const Standoff end = duels_.standoff(state);
        const Unit& front = turns_.unit(end.ours == nobody ? run->unit : end.ours);
        odds.victories.push_back({cell.losses[0], &front, end.front_struck, probability});
    }
}

}  // namespace warcast::odds
