#include <warcast/odds/band.hpp>
#include <warcast/odds/every_roll.hpp>

namespace warcast::odds {

double EveryRoll::breadth() const {
    double sequences = 1;
    for (const Choice& choice : choices_) {
        sequences *= static_cast<double>(choice.options);
    }
    return sequences;
}

bool EveryRoll::next() {
    depth_ = 0;
    probability_ = 1;
    roundings_ = 0;
    while (!choices_.empty() && choices_.back().taken == choices_.back().options) {
        choices_.pop_back();
    }
    if (choices_.empty()) {
        return false;
    }
    ++choices_.back().taken;
    return true;
}

void EveryRoll::start_again() {
    choices_.clear();
    next();
}

// A negligible sequence stops branching and ends at random, since a hook may roll until it fails.
bool EveryRoll::draw_chance(std::int64_t n, std::int64_t d) {
    if (probability_ < negligible) {
        return at_random_.chance(n, d);
    }
    const bool happens = choose(2) == 1;
    probability_ *= static_cast<double>(happens ? n : d - n) / static_cast<double>(d);
    roundings_ += 2;
    return happens;
}

std::int64_t EveryRoll::draw_roll(std::int64_t sides) {
    if (probability_ < negligible) {
        return at_random_.roll(sides);
    }
    probability_ /= static_cast<double>(sides);
    ++roundings_;
    return choose(sides);
}

std::int64_t EveryRoll::draw_sum(std::int64_t sides, std::int64_t count) {
    if (probability_ < negligible) {
        return at_random_.roll_sum(sides, count);
    }
    const std::vector<Sum>& sums = sums_of(sides, count);
    const Sum& sum = sums[static_cast<std::size_t>(choose(std::ssize(sums)) - 1)];
    probability_ *= sum.probability;
    roundings_ += static_cast<double>(count * (sides + 1));
    return sum.value;
}

std::int64_t EveryRoll::choose(std::int64_t options) {
    if (depth_ == choices_.size()) {
        choices_.push_back({.options = options});
    }
    return choices_[depth_++].taken;
}

/// Convolves the dice one at a time. The far tails are cut off, and stand together as one negligible sum.
const std::vector<EveryRoll::Sum>& EveryRoll::sums_of(std::int64_t sides, std::int64_t count) {
    std::vector<Sum>& sums = sums_[{sides, count}];
    if (!sums.empty()) {
        return sums;
    }
    const auto faces = static_cast<double>(sides);
    Band chances;
    chances.add(0, 1);
    double tails = 0;
    for (std::int64_t die = 0; die < count; ++die) {
        if (budget_ != nullptr) {
            const double work = faces * (faces + static_cast<double>(chances.end() - chances.first()));
            budget_->foresee(work * static_cast<double>(count - die));
            budget_->spend(static_cast<std::int64_t>(work));
        }
        Band with_die;
        for (std::int64_t face = 1; face <= sides; ++face) {
            with_die.add(chances.first() + face, chances.part(chances.first(), chances.end()), 1 / faces);
        }
        tails += with_die.trim(negligible / static_cast<double>(4 * count));
        chances = std::move(with_die);
    }
    for (std::int64_t value = chances.first(); value < chances.end(); ++value) {
        sums.push_back({value, chances.at(value)});
    }
    if (tails > 0) {
        sums.push_back({chances.first(), tails});
    }
    if (budget_ != nullptr) {
        budget_->keep(sums.size() * sizeof(Sum));
    }
    return sums;
}

}  // namespace warcast::odds
