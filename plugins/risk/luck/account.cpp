#include "luck/account.hpp"

#include <algorithm>
#include <cmath>

namespace risk {

void Account::add_wave(const WaveOdds& odds, int killed, Side side) {
    lost_ += odds.losses(killed).of(side);
    expected_ += side == Side::defender ? odds.mean : odds.pairs - odds.mean;
    variance_ += odds.variance;
    if (++waves_ <= most_exact_waves) {
        Tally after;
        for (int kills = odds.fewest_kills; kills <= odds.most_kills; ++kills) {
            after.add(possible_losses_, odds.chance(kills), odds.losses(kills).of(side));
        }
        possible_losses_.swap(after);
    }
}

double Account::rarity() const {
    if (waves_ > most_exact_waves) {
        constexpr double continuity_correction = 0.5;
        return std::erfc((std::abs(luck()) - continuity_correction) / std::sqrt(2 * variance_)) / 2;
    }
    return std::min(1.0, luck() < 0 ? possible_losses_.between(lost_, possible_losses_.most())
                                    : possible_losses_.between(0, lost_));
}

}  // namespace risk
