// Cycle elimination by decremental state-space relaxation, with ng-route neighbourhoods.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include <warcast/graph/constrained/budget.hpp>
#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/problem.hpp>

namespace warcast::graph {

/// The critical nodes: those that a walk may not repeat. Having fewer makes dominance stronger, so a node
/// becomes critical only once a walk has repeated it. At first it is remembered only in the neighbourhood of
/// that cycle, as in ng-routes, and everywhere if further cycles go through it.
class CriticalNodes {
public:
    /// With `all`, every node is critical everywhere from the start.
    CriticalNodes(std::size_t nodes, bool all) : cycle_counts_(nodes, all ? most_local_cycles + 1 : 0) {}

    [[nodiscard]] bool contains(Node node) const { return cycle_counts_[node] > 0; }

    /// Whether a walk that enters `at` still remembers a critical node.
    [[nodiscard]] bool remembers(Node critical_node, Node at) const {
        return cycle_counts_[critical_node] > most_local_cycles ||
               neighbourhoods_.find(paired(critical_node, at));
    }

    /// Rules out every cycle of this walk.
    template <Graph G>
    void forbid_cycles(const G& graph, std::span<const Node> walk, Budget& budget) {
        std::unordered_map<Node, std::size_t> last_seen;
        std::vector<Node> repeated;
        for (std::size_t place = 0; place < walk.size(); ++place) {
            const Node node = walk[place];
            if (const auto seen = last_seen.find(node); seen != last_seen.end()) {
                repeated.push_back(node);
                for (const Node at : walk.subspan(seen->second, place - seen->second)) {
                    neighbourhoods_.intern(paired(node, at));
                    graph.arcs_from(at, [&](Node next, std::int64_t) {
                        budget.charge(neighbourhoods_.intern(paired(node, next)).fresh ? 8 : 1);
                    });
                }
            }
            last_seen[node] = place;
        }
        std::ranges::sort(repeated);
        repeated.erase(std::unique(repeated.begin(), repeated.end()), repeated.end());
        for (const Node node : repeated) {
            ++cycle_counts_[node];
        }
    }

private:
    static constexpr std::uint8_t most_local_cycles = 2;

    std::vector<std::uint8_t> cycle_counts_;
    Numbering neighbourhoods_;
};

/// The critical nodes that one walk may not enter again.
struct VisitedSet {
    std::uint32_t number = 0;  ///< its number in VisitedSets, where 0 is the empty set
    std::uint32_t digest = 0;  ///< a Bloom filter of its nodes
};

class VisitedSets {
public:
    VisitedSets(const CriticalNodes& critical, Budget& budget) : critical_(critical), budget_(budget) {
        sets_.intern({});
    }

    [[nodiscard]] bool holds(VisitedSet visited, Node node) const {
        return (visited.digest & bit(node)) != 0 && std::ranges::binary_search(sets_[visited.number], node);
    }

    [[nodiscard]] bool within(VisitedSet part, VisitedSet whole) const {
        if (part.number == 0 || part.number == whole.number) {
            return true;
        }
        if ((part.digest & ~whole.digest) != 0) {
            return false;
        }
        budget_.charge(2 + (std::ssize(sets_[whole.number]) / 16));
        return std::ranges::includes(sets_[whole.number], sets_[part.number]);
    }

    VisitedSet after_entering(VisitedSet visited, Node node) {
        if (visited.number == 0 && !critical_.contains(node)) {
            return {};
        }
        kept_.clear();
        std::ranges::copy_if(sets_[visited.number], std::back_inserter(kept_),
                             [&](Node critical_node) { return critical_.remembers(critical_node, node); });
        if (critical_.contains(node)) {
            kept_.insert(std::ranges::lower_bound(kept_, node), node);
        } else if (kept_.size() == sets_[visited.number].size()) {
            budget_.charge(std::ssize(kept_) / 4);
            return visited;
        }
        std::uint32_t digest = 0;
        for (const Node critical_node : kept_) {
            digest |= bit(critical_node);
        }
        const auto [number, fresh] = sets_.intern(kept_);
        budget_.charge(fresh ? 8 + std::ssize(kept_) : 1 + (std::ssize(kept_) / 4));
        return {number, digest};
    }

private:
    static std::uint32_t bit(Node node) { return 1U << (node % 32); }

    const CriticalNodes& critical_;
    Budget& budget_;
    Sequences<Node> sets_;  // each set is sorted
    std::vector<Node> kept_;
};

}  // namespace warcast::graph
