#include "odds/placement/hold_grid.hpp"

#include <algorithm>

#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"

namespace risk {
namespace {

/// Every wave takes a troop, so a limit of as many waves as troops is no limit.
std::optional<Troops> binding_wave_limit(Forces most, const Tactics& tactics) {
    return tactics.waves && *tactics.waves < most.total() ? tactics.waves : std::nullopt;
}

}  // namespace

HoldGrid::HoldGrid(const Rules& rules, Forces most, Mode mode, const Tactics& tactics,
                   const Progress& progress)
    : waves_(rules),
      most_(most),
      wave_limit_(binding_wave_limit(most, tactics)),
      fewest_to_attack_(1),
      blitzes_(mode == Mode::balanced ? cell(most) + 1 : 0),
      holds_(cell(most) + 1, 1) {
    for (Troops defenders = 1; defenders <= most.defenders; ++defenders) {
        Forces forces{1, defenders};
        while (forces.attackers <= most.attackers && tactics.breaks_off(rules, forces, 0)) {
            ++forces.attackers;
        }
        fewest_to_attack_.push_back(forces.attackers);
        for (; mode == Mode::balanced && forces.attackers <= most.attackers; ++forces.attackers) {
            progress(static_cast<double>(defenders - 1) / static_cast<double>(most.defenders));
            blitzes_[cell(forces)] = balance(fight(waves_, forces));
        }
    }
}

double HoldGrid::after_wave(Forces forces) const {
    const WaveOdds& wave = waves_.at(forces);
    double chance = 0;
    for (int killed = 0; killed <= wave.pairs; ++killed) {
        chance += wave.chance(killed) * hold(forces - wave.losses(killed));
    }
    return chance;
}

double HoldGrid::after_blitz(Forces forces) const {
    const Outcomes& blitz = blitzes_[cell(forces)];
    double chance = blitz.defeats.total();
    for (Troops left = blitz.wins.fewest(); left <= blitz.wins.most(); ++left) {
        chance += blitz.wins[left] * hold({left, 0});
    }
    return chance;
}

/// Goes from the largest forces down, so that each state reads chances that this pass has not yet changed.
void HoldGrid::play_wave(Troops most_defenders) {
    for (Troops defenders = most_defenders; defenders >= 1; --defenders) {
        const Troops fewest = fewest_to_attack_[static_cast<std::size_t>(defenders)];
        for (Forces forces{most_.attackers, defenders}; forces.attackers >= fewest; --forces.attackers) {
            holds_[cell(forces)] = after_wave(forces);
        }
    }
}

void HoldGrid::solve(Troops most_defenders, std::span<const double> once_taken, const Progress& progress) {
    progress(0);
    std::ranges::copy(once_taken, holds_.begin());
    if (wave_limit_) {
        std::ranges::fill(std::span(holds_).first(cell({0, most_defenders + 1})).subspan(once_taken.size()),
                          1);
        for (Troops wave = 0; wave < *wave_limit_; ++wave) {
            progress(static_cast<double>(wave) / static_cast<double>(*wave_limit_));
            play_wave(most_defenders);
        }
        return;
    }
    for (Troops defenders = 1; defenders <= most_defenders; ++defenders) {
        const Troops fewest = fewest_to_attack_[static_cast<std::size_t>(defenders)];
        for (Forces forces{fewest, defenders}; forces.attackers <= most_.attackers; ++forces.attackers) {
            holds_[cell(forces)] = blitzes_.empty() ? after_wave(forces) : after_blitz(forces);
        }
    }
}

double HoldGrid::steps_to_build(Forces most, Mode mode) {
    // A cell counts for more steps than it takes, so that the limit on steps also bounds the memory.
    const double steps_per_cell =
        mode == Mode::balanced ? 500 * static_cast<double>(most.total() + 100) : 100;
    return static_cast<double>(most.attackers * most.defenders) * steps_per_cell;
}

double HoldGrid::steps_per_defender(Forces most, Mode mode, const Tactics& tactics) {
    const Troops passes =
        mode == Mode::balanced ? most.total() : binding_wave_limit(most, tactics).value_or(1);
    return static_cast<double>(most.attackers * (passes + 1));
}

}  // namespace risk
