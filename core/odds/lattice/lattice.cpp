#include <algorithm>
#include <map>
#include <set>

#include <warcast/odds/lattice/extremes.hpp>
#include <warcast/odds/lattice/lattice.hpp>
#include <warcast/odds/lattice/transform.hpp>

namespace warcast::odds {

void Lattice::turn_to_possibility() {
    budget_.renew_for_proofs();
    duels_.turn_to_possibility();
}

BattleOdds Lattice::fight(const Army& line, std::span<const Entrant> entrants, const Army& enemy) {
    const Runs ours = runs_of(line);
    const Runs theirs = runs_of(enemy);
    std::vector<Cell> starts = openings(entrants, enemy.front().unit);
    if (duels_.measure() == Measure::chance) {
        return cross_blocks(ours, theirs, std::move(starts));
    }
    if (!too_large_to_sweep_) {
        try {
            return cross_blocks(ours, theirs, starts);
        } catch (const OverBudget&) {
            too_large_to_sweep_ = true;
            budget_.renew_for_proofs();
        }
    }
    return from_extremes(ours, theirs, starts);
}

BattleOdds Lattice::from_extremes(const Runs& ours, const Runs& theirs, const std::vector<Cell>& starts) {
    budget_.spend(cost::lookup * std::ssize(ours) * std::ssize(theirs));
    std::set<Reserves> reserves;
    for (const Run& us : ours) {
        for (const Run& them : theirs) {
            reserves.insert({us.unit, them.unit});
        }
    }
    Outline outline{{}, {reserves.begin(), reserves.end()}, ours.back().end, 0, theirs.back().end};
    for (const auto& [losses, shares] : starts) {
        std::ranges::transform(shares, std::back_inserter(outline.openings), &Share::state);
        outline.our_fewest = std::min(outline.our_fewest, ours.back().end - losses[0]);
        outline.our_most = std::max(outline.our_most, ours.back().end - losses[0]);
    }
    const auto [victory, defeat, stalemate] = possible_outcomes(outline, duels_, budget_);
    return {.victories = {},
            .defeat = defeat ? 1.0 : 0.0,
            .stalemate = stalemate ? 1.0 : 0.0,
            .unlisted_victories = victory};
}

BattleOdds Lattice::cross_blocks(const Runs& ours, const Runs& theirs, std::vector<Cell> starts) {
    BattleOdds odds;

    // Losses only grow, so no block leads to one that stands before it in this map.
    std::map<std::pair<Runs::const_iterator, Runs::const_iterator>, std::vector<Cell>> entries;
    const auto reach = [&](std::vector<Cell> cells) {
        for (Cell& cell : cells) {
            const std::pair runs{run_at(ours, cell.losses[0]), run_at(theirs, cell.losses[1])};
            if (runs.first == ours.end() || runs.second == theirs.end()) {
                settle(cell, ours, theirs.back().end, odds);
            } else {
                entries[runs].push_back(std::move(cell));
            }
        }
    };
    reach(std::move(starts));
    while (!entries.empty()) {
        auto next = entries.extract(entries.begin());
        const auto [us, them] = next.key();
        Crossing crossing = cross({{us->end, them->end}, {us->unit, them->unit}}, std::move(next.mapped()));
        odds.stalemate += crossing.stalemate;
        odds.error += crossing.error;
        odds.transformed += crossing.transformed;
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
    if (duels_.measure() == Measure::chance && duels_.methods() != Methods::plain) {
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
