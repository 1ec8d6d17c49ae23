// The textbook method, which visits all A x D states: the tests' second opinion and the benchmark's baseline.
#pragma once

#include <array>
#include <map>
#include <utility>
#include <vector>

#include "odds/battle/waves.hpp"
#include "odds/outcomes.hpp"

namespace risk::testing {

inline Outcomes plain_grid(const Waves& waves, Forces start) {
    // Arithmetic on subnormal numbers is slow, and would flatter whatever is compared with this.
    constexpr double vanished = 1e-290;
    std::vector rows(8, std::vector<double>(static_cast<std::size_t>(start.defenders + 1)));
    const auto cell = [&](Forces at) -> double& {
        return rows[static_cast<std::size_t>(at.attackers % 8)][static_cast<std::size_t>(at.defenders)];
    };
    cell(start) = 1;

    Outcomes outcomes;
    for (Troops attackers = start.attackers; attackers >= 0; --attackers) {
        for (Forces forces{attackers, start.defenders}; forces.defenders >= 0; --forces.defenders) {
            const double chance = std::exchange(cell(forces), 0);
            if (chance < vanished) {
                continue;
            }
            if (forces.decided()) {
                outcomes.add(forces, chance);
                continue;
            }
            const WaveOdds& wave = waves.at(forces);
            for (int killed = 0; killed <= wave.pairs; ++killed) {
                cell(forces - wave.losses(killed)) += chance * wave.chance(killed);
            }
        }
    }
    return outcomes;
}

/// A chance for each pair of attackers and defenders.
using Grid = std::map<std::pair<Troops, Troops>, double>;

/// Where battles that start at `grid` end. It plays the whole grid once for each wave, so as to count them.
inline Grid plain_grid(const Rules& rules, const Tactics& tactics, Grid grid) {
    const Waves waves(rules);
    Grid ends;
    for (Troops fought = 0; !grid.empty(); ++fought) {
        for (const auto& [cell, chance] : std::exchange(grid, {})) {
            const Forces forces{cell.first, cell.second};
            if (forces.decided() || tactics.breaks_off(rules, forces, fought)) {
                ends[cell] += chance;
                continue;
            }
            const WaveOdds& wave = waves.at(forces);
            for (int killed = 0; killed <= wave.pairs; ++killed) {
                if (const Forces next = forces - wave.losses(killed); wave.chance(killed) > 0) {
                    grid[{next.attackers, next.defenders}] += chance * wave.chance(killed);
                }
            }
        }
    }
    return ends;
}

}  // namespace risk::testing
