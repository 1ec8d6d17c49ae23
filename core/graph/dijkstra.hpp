// Shortest paths in any Graph.
#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <stdexcept>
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

// Internal: all that this namespace holds.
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

/// Follows arcs that are `on_course(from, to, weight)`, each time to the node that precedes the others.
template <Graph G, class OnCourse, class Precedes>
std::vector<Node> walk(const G& graph, Node from, Node to, OnCourse on_course, Precedes& precedes) {
    std::vector<Node> nodes{from};
    while (nodes.back() != to) {
        std::optional<Node> step;
        graph.arcs_from(nodes.back(), [&](Node node, const typename G::Weight& weight) {
            if (on_course(nodes.back(), node, weight) && (!step || precedes(node, *step))) {
                step = node;
            }
        });
        nodes.push_back(step.value());
    }
    return nodes;
}

/// The bidirectional search. It adds a path's weights in several orders, so their sums must be exact.
template <Graph G, class Precedes>
std::optional<Path<typename G::Weight>> search_from_both_ends(const G& graph, Node from, Node to,
                                                              Precedes& precedes) {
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

    const auto on_course = [&behind](Node tail, Node head, const typename G::Weight& weight) {
        const Distance* rest = behind.distance(head);
        return rest != nullptr && *rest + Distance{weight, 1} == *behind.distance(tail);
    };
    return Path<typename G::Weight>{detail::walk(graph, from, to, on_course, precedes), best->weight};
}

/// Marks `to`, and every node from which arcs that are `tight(from, to, weight)` lead to it.
template <Graph G, class Tight>
std::vector<bool> nodes_leading_to(const G& graph, Node to, Tight tight) {
    std::vector<bool> leads(graph.size());
    leads[to] = true;
    for (std::vector<Node> waiting{to}; !waiting.empty();) {
        const Node node = waiting.back();
        waiting.pop_back();
        graph.arcs_into(node, [&](Node before, const typename G::Weight& weight) {
            if (!leads[before] && tight(before, node, weight)) {
                leads[before] = true;
                waiting.push_back(before);
            }
        });
    }
    return leads;
}

/// The search for sums that round. It adds weights in the path's own order alone, so they round alike.
template <Graph G, class Precedes>
std::optional<Path<typename G::Weight>> search_from_start(const G& graph, Node from, Node to,
                                                          Precedes& precedes) {
    using Distance = Length<typename G::Weight>;
    Dijkstra<G, Direction::forward> search(graph, from);
    while (!search.done() && search.next().second != to) {
        search.settle([here = search.next().first](Node, const Distance& there) {
            if (!(here.weight <= there.weight)) {
                throw std::invalid_argument("an arc's weight is negative, or is not a number");
            }
        });
    }
    if (search.done()) {
        return std::nullopt;
    }

    const auto tight = [&search](Node tail, Node head, const typename G::Weight& weight) {
        const Distance* before = search.distance(tail);
        return before != nullptr && *before + Distance{weight, 1} == *search.distance(head);
    };
    const std::vector<bool> leads = detail::nodes_leading_to(graph, to, tight);
    const auto on_course = [&](Node tail, Node head, const typename G::Weight& weight) {
        return leads[head] && tight(tail, head, weight);
    };
    return Path<typename G::Weight>{detail::walk(graph, from, to, on_course, precedes),
                                    search.distance(to)->weight};
}

}  // namespace detail

/// The lightest path, if there is one. Ties go to fewer arcs, and then to the sequence of nodes that comes
/// first under `precedes`, a strict total order.
///
/// Fractional weights are added from the start on, and only paths that reach each of their nodes at its least
/// weight can tie. An infinite arc is still an arc, so a path may weigh infinity.
template <Graph G, class Precedes = std::less<Node>>
std::optional<Path<typename G::Weight>> shortest_path(const G& graph, Node from, Node to,
                                                      Precedes precedes = {}) {
    if constexpr (ExactWeight<typename G::Weight>) {
        return detail::search_from_both_ends(graph, from, to, precedes);
    } else {
        return detail::search_from_start(graph, from, to, precedes);
    }
}

}  // namespace warcast::graph
