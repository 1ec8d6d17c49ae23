// Shortest paths in any Graph.
#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include <warcast/graph/graph.hpp>

namespace warcast::graph {

/// How far a node is: by weight, and then by the number of arcs, so that every arc leads further.
template <Weight W>
struct Length {
    W weight{};
    std::int64_t arcs = 0;

    friend Length operator+(const Length& a, const Length& b) {
        return {a.weight + b.weight, a.arcs + b.arcs};
    }
    friend auto operator<=>(const Length&, const Length&) = default;
};

enum class Direction : std::uint8_t { forward, backward };

/// Dijkstra's search from one node, a step at a time. Beyond four bytes a node, it pays only for what it
/// reaches.
template <Graph G, Direction direction>
class Dijkstra {
public:
    using Distance = Length<typename G::Weight>;

    Dijkstra(const G& graph, Node source) : graph_(graph), slots_(graph.size()) { improve(source, {}); }

    [[nodiscard]] bool done() const { return queue_.empty(); }
    [[nodiscard]] std::size_t reached() const { return distances_.size(); }

    /// The nearest node not yet settled, and its distance. The search is not done.
    [[nodiscard]] const std::pair<Distance, Node>& next() const { return queue_.top(); }

    /// The least distance seen so far, which is final once the node is settled; or null. Valid until
    /// settle().
    [[nodiscard]] const Distance* distance(Node node) const {
        return slots_[node] == 0 ? nullptr : &distances_[slots_[node] - 1];
    }

    /// Settles the next node, and calls `improved(node, distance)` for each neighbour that it brings nearer.
    template <class Improved>
    void settle(Improved improved) {
        const auto [here, node] = queue_.top();
        queue_.pop();
        const auto relax = [&, here = here](Node neighbour, const typename G::Weight& weight) {
            if (const Distance there = here + Distance{weight, 1}; improve(neighbour, there)) {
                improved(neighbour, there);
            }
        };
        if constexpr (direction == Direction::forward) {
            graph_.arcs_from(node, relax);
        } else {
            graph_.arcs_into(node, relax);
        }
        drop_outdated();
    }

    void settle() {
        settle([](Node, const Distance&) {});
    }

    /// Drops the next node without following its arcs.
    void pass_over() {
        queue_.pop();
        drop_outdated();
    }

private:
    bool improve(Node node, const Distance& found) {
        if (slots_[node] == 0) {
            distances_.push_back(found);
            slots_[node] = static_cast<std::uint32_t>(distances_.size());
        } else if (found < *distance(node)) {
            distances_[slots_[node] - 1] = found;
        } else {
            return false;
        }
        queue_.emplace(found, node);
        return true;
    }

    void drop_outdated() {
        while (!done() && *distance(next().second) < next().first) {
            queue_.pop();
        }
    }

    using Entry = std::pair<Distance, Node>;

    const G& graph_;
    std::vector<std::uint32_t> slots_;  // one past the node's place in distances_, or 0
    std::vector<Distance> distances_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

template <Weight W>
struct Path {
    std::vector<Node> nodes;  ///< both ends included
    W weight{};
};

namespace detail {

/// Searches from both ends until every node of every shortest path is settled by one of the two.
template <class Ahead, class Behind>
std::optional<typename Ahead::Distance> meet(Ahead& ahead, Behind& behind) {
    using Distance = typename Ahead::Distance;
    std::optional<Distance> best;
    const auto meeting = [&best](const auto& other) {
        return [&best, &other](Node node, const Distance& distance) {
            if (const Distance* rest = other.distance(node); rest && (!best || distance + *rest < *best)) {
                best = distance + *rest;
            }
        };
    };
    meeting(behind)(ahead.next().second, {});
    while (!ahead.done() && !behind.done() && (!best || ahead.next().first + behind.next().first <= *best)) {
        if (ahead.reached() <= behind.reached()) {
            ahead.settle(meeting(behind));
        } else {
            behind.settle(meeting(ahead));
        }
    }
    return best;
}

}  // namespace detail

/// The lightest path, if there is one. Ties go to fewer arcs, and then to the sequence of nodes that comes
/// first under `precedes`, a strict total order.
template <Graph G, class Precedes = std::less<Node>>
std::optional<Path<typename G::Weight>> shortest_path(const G& graph, Node from, Node to,
                                                      Precedes precedes = {}) {
    using Distance = Length<typename G::Weight>;
    Dijkstra<G, Direction::forward> ahead(graph, from);
    Dijkstra<G, Direction::backward> behind(graph, to);
    const std::optional<Distance> best = detail::meet(ahead, behind);
    if (!best) {
        return std::nullopt;
    }

    // Carry the backward search on to the start, through the nodes of shortest paths alone.
    while (!behind.done()) {
        const Distance* before = ahead.distance(behind.next().second);
        if (before != nullptr && *before + behind.next().first == *best) {
            behind.settle();
        } else {
            behind.pass_over();
        }
    }

    Path<typename G::Weight> path{{from}, best->weight};
    while (path.nodes.back() != to) {
        const Distance left = *behind.distance(path.nodes.back());
        std::optional<Node> step;
        graph.arcs_from(path.nodes.back(), [&](Node node, const typename G::Weight& weight) {
            const Distance* rest = behind.distance(node);
            if (rest != nullptr && *rest + Distance{weight, 1} == left && (!step || precedes(node, *step))) {
                step = node;
            }
        });
        path.nodes.push_back(step.value());
    }
    return path;
}

}  // namespace warcast::graph
