// Small containers for states that are known by number.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace warcast::odds {

using Id = std::uint32_t;

struct WordsHash {
    template <class Words>
    std::size_t operator()(const Words& words) const {
        std::uint64_t hash = 0;
        for (const auto word : words) {
            hash = (hash + static_cast<std::uint64_t>(word)) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 32;
        }
        return hash;
    }
};

/// Interns sequences of whole numbers. Ids count from 0 in order of arrival, so no result depends on a hash.
template <class Key>
class Interner {
public:
    /// The key's id, and whether it is new.
    std::pair<Id, bool> intern(const Key& key) {
        const auto [place, added] = ids_.try_emplace(key, static_cast<Id>(ids_.size()));
        return {place->second, added};
    }

private:
    std::unordered_map<Key, Id, WordsHash> ids_;
};

struct Share {
    Id state = 0;
    double probability = 0;
};

/// Adds up probabilities, all above 0, by state: a sparse accumulator.
class Shares {
public:
    void add(Id state, double probability) {
        if (state >= sums_.size()) {
            sums_.resize(2 * (std::size_t{state} + 1));
        }
        if (sums_[state] == 0) {
            touched_.push_back(state);
        }
        sums_[state] += probability;
    }

    /// Empties it.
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
