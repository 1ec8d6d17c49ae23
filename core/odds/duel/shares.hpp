// Probabilities of states that are known by number.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace warcast::odds {

using Id = std::uint32_t;

/// The most that one operation on doubles is off, relative to its result.
inline constexpr double roundoff = std::numeric_limits<double>::epsilon() / 2;

struct Share {
    Id state = 0;
    double probability = 0;
};

inline double total_of(std::span<const Share> shares) {
    double total = 0;
    for (const Share& share : shares) {
        total += share.probability;
    }
    return total;
}

/// A sparse accumulator, which adds up probabilities by state. Each one added must be above 0.
class Shares {
public:
    /// Returns a bound on the rounding of this addition.
    double add(Id state, double probability) {
        if (state >= sums_.size()) {
            sums_.resize(2 * (std::size_t{state} + 1));
        }
        if (sums_[state] == 0) {
            touched_.push_back(state);
        }
        sums_[state] += probability;
        return roundoff * sums_[state];
    }

    /// Returns the sums, and starts again from nothing.
    std::vector<Share> take() {
        std::vector<Share> shares;
        shares.reserve(touched_.size());
        for (const Id state : touched_) {
            shares.push_back({state, std::exchange(sums_[state], 0)});
        }
        touched_.clear();
        return shares;
    }

private:
    std::vector<double> sums_;
    std::vector<Id> touched_;
};

}  // namespace warcast::odds
