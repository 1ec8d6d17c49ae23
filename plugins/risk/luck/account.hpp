// One player's luck, added up over battles.
#pragma once

#include <string>
#include <utility>

#include "odds/battle/waves.hpp"
#include "odds/outcomes.hpp"

namespace risk {

class Account {
public:
    explicit Account(std::string player) : player_(std::move(player)) {}

    void add_battle() { ++battles_; }
    /// Adds a wave that the player fought on that side, and in which so many defenders fell.
    void add_wave(const WaveOdds& odds, int killed, Side side);

    [[nodiscard]] const std::string& player() const { return player_; }
    [[nodiscard]] Troops battles() const { return battles_; }
    [[nodiscard]] Troops waves() const { return waves_; }

    /// The troops that the player was expected to lose, less those that were lost.
    [[nodiscard]] double luck() const { return expected_ - static_cast<double>(lost_); }

    /// The chance that the same hands, rolled again, do at least as well; or at least as badly, if the luck
    /// is below 0. It is exact up to most_exact_waves, and comes from the normal distribution after that.
    [[nodiscard]] double rarity() const;

    static constexpr Troops most_exact_waves = 1'000;

private:
    std::string player_;
    Troops battles_ = 0;
    Troops waves_ = 0;
    Troops lost_ = 0;
    double expected_ = 0;
    double variance_ = 0;
    Tally possible_losses_{0};  ///< what the same hands could have cost
};

}  // namespace risk
