#include "odds/outcomes.hpp"

#include <algorithm>
#include <numeric>

#include <warcast/sdk/session.hpp>

namespace risk {
namespace {

/// Each result once, by the most attackers left and then the fewest defenders.
void append_merged(std::vector<Outcome>& line, std::vector<Outcome> results) {
    std::ranges::stable_sort(results, {}, [](const Outcome& result) {
        return std::pair(-result.left.attackers, result.left.defenders);
    });
    for (const Outcome& result : results) {
        if (!line.empty() && line.back().left == result.left) {
            line.back().chance += result.chance;
        } else {
            line.push_back(result);
        }
    }
}

}  // namespace

void Tally::add(Troops troops, double chance) {
    if (chance < negligible) {
        return;
    }
    if (empty()) {
        fewest_ = troops;
    }
    if (std::max(most(), troops) - std::min(fewest(), troops) >= max_span) {
        throw warcast::sdk::Refusal(
            warcast::sdk::msg("the troops that may be left differ by more than the limit of {}", max_span));
    }
    if (troops < fewest()) {
        chances_.insert(chances_.begin(), static_cast<std::size_t>(fewest_ - troops), 0.0);
        fewest_ = troops;
    } else if (troops > most()) {
        chances_.resize(static_cast<std::size_t>(troops - fewest_ + 1));
    }
    chances_[static_cast<std::size_t>(troops - fewest_)] += chance;
}

void Tally::add(const Tally& part, double weight, Troops shift) {
    part.each([&](Troops troops, double chance) { add(troops + shift, weight * chance); });
}

Troops Tally::first_from(Troops troops) const {
    while (troops <= most() && (*this)[troops] == 0) {
        ++troops;
    }
    return troops;
}

double Tally::between(Troops low, Troops high) const {
    const auto at = [this](Troops troops) {
        return chances_.begin() +
               static_cast<std::ptrdiff_t>(std::clamp<Troops>(troops - fewest_, 0, span()));
    };
    return low > high ? 0 : std::accumulate(at(low), at(high + 1), 0.0);
}

Tally Tally::trimmed(Troops least, double faint) const {
    Troops low = std::max(least, fewest());
    Troops high = most();
    while (low <= high && (*this)[low] <= faint) {
        ++low;
    }
    while (low <= high && (*this)[high] <= faint) {
        --high;
    }
    Tally kept;
    for (Troops troops = low; troops <= high; ++troops) {
        kept.add(troops, (*this)[troops]);
    }
    return kept;
}

double Tally::mean() const {
    double sum = 0;
    each([&](Troops troops, double chance) { sum += static_cast<double>(troops) * chance; });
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
    } else if (left.attackers == 0) {
        defeats.add(left.defenders, chance);
    } else if (chance >= negligible) {
        retreats.attackers.add(left.attackers, chance);
        retreats.defenders.add(left.defenders, chance);
        retreats.listed.push_back({left, chance});
    }
}

void Outcomes::add(const Outcomes& part, double weight, Forces more) {
    wins.add(part.wins, weight, more.attackers);
    defeats.add(part.defeats, weight, more.defenders);
    retreats.attackers.add(part.retreats.attackers, weight, more.attackers);
    retreats.defenders.add(part.retreats.defenders, weight, more.defenders);
}

Tally Outcomes::attackers_left() const {
    Tally left = wins;
    left.add(retreats.attackers);
    return left;
}

Tally Outcomes::defenders_left() const {
    Tally left = defeats;
    left.add(retreats.defenders);
    return left;
}

double Outcomes::win() const { return wins.total() / total(); }

double Outcomes::retreat() const { return retreats.defenders.total() / total(); }

double Outcomes::worn_down(Troops defenders) const {
    return (wins.total() + defeats.between(1, defenders) + retreats.defenders.between(1, defenders)) /
           total();
}

std::vector<Outcome> Outcomes::line() const {
    std::vector<Outcome> outcomes;
    for (Troops left = wins.most(); left >= wins.fewest(); --left) {
        outcomes.push_back({{left, 0}, wins[left]});
    }
    append_merged(outcomes, retreats.listed);
    for (Troops left = defeats.fewest(); left <= defeats.most(); ++left) {
        outcomes.push_back({{0, left}, defeats[left]});
    }
    std::erase_if(outcomes, [](const Outcome& outcome) { return outcome.chance == 0; });
    return outcomes;
}

}  // namespace risk
