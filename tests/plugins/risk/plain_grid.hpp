// The textbook method, which visits all A x D states: the tests' second opinion and the benchmark's baseline.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "odds/outcomes.hpp"
#include "odds/waves.hpp"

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

}  // namespace risk::testing
