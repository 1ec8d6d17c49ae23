#include "odds/outcomes.hpp"

#include <algorithm>

#include <warcast/sdk/session.hpp>

namespace risk {

void Tally::add(Troops troops, double chance) {
    if (chance < negligible) {
        return;
    }
    if (empty()) {
        fewest_ = troops;
    }
    if (std::max(most(), troops) - std::min(fewest(), troops) >= max_span) {
        throw warcast::sdk::Refusal(warcast::sdk::msg(
            "these dice spread the battle over more than the limit of {} different results", max_span));
    }
    for (; fewest_ > troops; --fewest_) {
        chances_.push_front(0);
    }
    while (most() < troops) {
        chances_.push_back(0);
    }
    chances_[static_cast<std::size_t>(troops - fewest_)] += chance;
}

double Tally::between(Troops low, Troops high) const {
    double sum = 0;
    for (Troops troops = std::max(low, fewest()); troops <= std::min(high, most()); ++troops) {
        sum += (*this)[troops];
    }
    return sum;
}

double Tally::mean() const {
    double sum = 0;
    for (Troops troops = fewest(); troops <= most(); ++troops) {
        sum += static_cast<double>(troops) * (*this)[troops];
    }
    return sum;
}

Troops Tally::quantile(double share) const {
    double above = 0;
    for (Troops troops = most(); troops >= fewest(); --troops) {
        above += (*this)[troops];
        if (above > 1 - share) {
            return troops;
        }
    }
    return 0;
}

void Outcomes::add(Forces left, double chance) {
    if (left.defenders == 0) {
        wins.add(left.attackers, chance);
    } else {
        defeats.add(left.defenders, chance);
    }
}

double Outcomes::win() const {
    const double won = wins.total();
    return won / (won + defeats.total());
}

std::vector<Outcome> Outcomes::line() const {
    std::vector<Outcome> outcomes;
    for (Troops left = wins.most(); left >= wins.fewest(); --left) {
        outcomes.push_back({{left, 0}, wins[left]});
    }
    for (Troops left = defeats.fewest(); left <= defeats.most(); ++left) {
        outcomes.push_back({{0, left}, defeats[left]});
    }
    std::erase_if(outcomes, [](const Outcome& outcome) { return outcome.chance == 0; });
    return outcomes;
}

}  // namespace risk
