// Keeps walks from repeating themselves, but only where one has been seen to.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast::graph {

/// Which nodes a walk must remember having entered, and how far. Walks that remember less compare more often,
/// so a node is watched only once a walk has repeated it: at first just around that loop, and everywhere if
/// walks keep finding other loops through it.
class Watchlist {
public:
    /// With `all`, every node is watched everywhere from the start.
    Watchlist(std::size_t nodes, bool all) : offences_(nodes, all ? pardons + 1 : 0) {}

    [[nodiscard]] bool watches(Node node) const { return offences_[node] > 0; }

    /// Whether a walk that enters `at` still remembers a watched node.
    [[nodiscard]] bool remembers(Node watched, Node at) const {
        return offences_[watched] > pardons || near_.find(paired(watched, at));
    }

    /// Rules out every loop of this walk.
    template <Graph G>
    void forbid_loops(const G& graph, std::span<const Node> walk, Budget& budget) {
        std::unordered_map<Node, std::size_t> last_seen;
        std::vector<Node> offenders;
        for (std::size_t place = 0; place < walk.size(); ++place) {
            const Node node = walk[place];
            if (const auto seen = last_seen.find(node); seen != last_seen.end()) {
                offenders.push_back(node);
                for (const Node at : walk.subspan(seen->second, place - seen->second)) {
                    near_.intern(paired(node, at));
                    graph.arcs_from(at, [&](Node next, std::int64_t) {
                        budget.charge(near_.intern(paired(node, next)).fresh ? 8 : 1);
                    });
                }
            }
            last_seen[node] = place;
        }
        std::ranges::sort(offenders);
        offenders.erase(std::unique(offenders.begin(), offenders.end()), offenders.end());
        for (const Node node : offenders) {
            ++offences_[node];
        }
    }

private:
    static constexpr std::uint8_t pardons = 2;

    std::vector<std::uint8_t> offences_;
    Numbering near_;
};

/// The watched nodes that one walk may not enter again.
struct Memory {
    std::uint32_t number = 0;  ///< in Memories; 0 is the empty one
    std::uint32_t digest = 0;  ///< a bit for each node, shared with others
};

class Memories {
public:
    Memories(const Watchlist& watchlist, Budget& budget) : watchlist_(watchlist), budget_(budget) {
        sets_.intern({});
    }

    [[nodiscard]] bool holds(Memory memory, Node node) const {
        return (memory.digest & bit(node)) != 0 && std::ranges::binary_search(sets_[memory.number], node);
    }

    [[nodiscard]] bool within(Memory part, Memory whole) const {
        if (part.number == 0 || part.number == whole.number) {
            return true;
        }
        if ((part.digest & ~whole.digest) != 0) {
            return false;
        }
        budget_.charge(2 + (std::ssize(sets_[whole.number]) / 16));
        return std::ranges::includes(sets_[whole.number], sets_[part.number]);
    }

    Memory after_entering(Memory memory, Node node) {
        if (memory.number == 0 && !watchlist_.watches(node)) {
            return {};
        }
        kept_.clear();
        std::ranges::copy_if(sets_[memory.number], std::back_inserter(kept_),
                             [&](Node watched) { return watchlist_.remembers(watched, node); });
        if (watchlist_.watches(node)) {
            kept_.insert(std::ranges::lower_bound(kept_, node), node);
        } else if (kept_.size() == sets_[memory.number].size()) {
            budget_.charge(std::ssize(kept_) / 4);
            return memory;
        }
        std::uint32_t digest = 0;
        for (const Node watched : kept_) {
            digest |= bit(watched);
        }
        const auto [number, fresh] = sets_.intern(kept_);
        budget_.charge(fresh ? 8 + std::ssize(kept_) : 1 + (std::ssize(kept_) / 4));
        return {number, digest};
    }

private:
    static std::uint32_t bit(Node node) { return 1U << (node % 32); }

    const Watchlist& watchlist_;
    Budget& budget_;
    Sequences<Node> sets_;  // each in order
    std::vector<Node> kept_;
};

}  // namespace warcast::graph
