#include "odds/win_table.hpp"

namespace risk {

std::vector<std::vector<double>> win_table(const Waves& waves, Forces largest) {
    std::vector table(static_cast<std::size_t>(largest.attackers + 1),
                      std::vector<double>(static_cast<std::size_t>(largest.defenders + 1)));
    const auto win = [&](Forces forces) -> double& {
        return table[static_cast<std::size_t>(forces.attackers)][static_cast<std::size_t>(forces.defenders)];
    };
    for (Troops attackers = 1; attackers <= largest.attackers; ++attackers) {
        win({attackers, 0}) = 1;
        for (Forces forces{attackers, 1}; forces.defenders <= largest.defenders; ++forces.defenders) {
            const WaveOdds& wave = waves.at(forces);
            double chance = 0;
            for (int killed = wave.fewest_kills; killed <= wave.most_kills; ++killed) {
                chance += wave.chance(killed) * win(forces - wave.losses(killed));
            }
            win(forces) = std::min(chance, 1.0);
        }
    }
    return table;
}

}  // namespace risk
