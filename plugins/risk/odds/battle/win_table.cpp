#include <algorithm>
#include <utility>

#include "odds/battle/fight.hpp"

namespace risk {
namespace {

class WinTable {
public:
    /// Starts with the chances of an attacker who has no wave left.
    WinTable(const Engagement& engagement, Forces largest)
        : engagement_(engagement),
          rows_(static_cast<std::size_t>(largest.attackers + 1),
                std::vector<double>(static_cast<std::size_t>(largest.defenders + 1))) {
        for (Troops attackers = 1; attackers <= largest.attackers; ++attackers) {
            win({attackers, 0}) = 1;
        }
    }

    /// Sets a cell from those that one wave leads to.
    void update(Forces forces) {
        if (engagement_.over(forces)) {
            return;
        }
        double chance = 0;
        engagement_.play(forces, 1, [&](Forces next, double share) { chance += share * win(next); });
        win(forces) = std::min(chance, 1.0);
    }

    std::vector<std::vector<double>> rows() && { return std::move(rows_); }

private:
    double& win(Forces forces) {
        return rows_[static_cast<std::size_t>(forces.attackers)][static_cast<std::size_t>(forces.defenders)];
    }

    const Engagement& engagement_;
    std::vector<std::vector<double>> rows_;
};

bool counts_waves(const Engagement& engagement, Forces largest) {
    return engagement.most_waves().value_or(largest.total()) < largest.total();
}

}  // namespace

Troops win_table_passes(const Engagement& engagement, Forces largest) {
    return counts_waves(engagement, largest) ? engagement.most_waves().value_or(1) : 1;
}

std::vector<std::vector<double>> win_table(const Engagement& engagement, Forces largest,
                                           const Progress& progress) {
    WinTable table(engagement, largest);
    if (!counts_waves(engagement, largest)) {
        for (Troops attackers = 1; attackers <= largest.attackers; ++attackers) {
            for (Troops defenders = 1; defenders <= largest.defenders; ++defenders) {
                table.update({attackers, defenders});
            }
        }
        return std::move(table).rows();
    }
    // From the largest forces down, each cell reads only cells of the pass before, and so gains one wave.
    const Troops passes = win_table_passes(engagement, largest);
    for (Troops waves = 1; waves <= passes; ++waves) {
        progress(static_cast<double>(waves - 1) / static_cast<double>(passes));
        const Troops most_kills = std::min(largest.defenders, waves * engagement.waves().full().pairs);
        for (Troops attackers = largest.attackers; attackers >= 1; --attackers) {
            for (Troops defenders = most_kills; defenders >= 1; --defenders) {
                table.update({attackers, defenders});
            }
        }
    }
    return std::move(table).rows();
}

}  // namespace risk
