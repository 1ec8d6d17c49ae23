// What the searches need of a graph. Nothing in this folder knows what a node stands for.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace warcast::graph {

/// Nodes are numbered from 0.
using Node = std::uint32_t;

/// `W{}` is zero. No arc weighs less, and adding one weight to two others never reverses their order.
template <class W>
concept Weight = std::regular<W> && std::totally_ordered<W> && requires(W a, W b) {
    { a + b } -> std::convertible_to<W>;
};

/// A weight made of integers alone, whose sums do not depend on the order of adding.
template <class W>
concept ExactWeight = Weight<W> && std::has_unique_object_representations_v<W>;

/// A directed graph. `arcs_from(a, visit)` calls `visit(b, weight)` for every arc from a to b, and
/// `arcs_into(b, visit)` calls `visit(a, weight)` for the same arcs.
template <class G>
concept Graph = Weight<typename G::Weight> &&
                requires(const G& graph, Node node, void (&visit)(Node, typename G::Weight)) {
                    { graph.size() } -> std::convertible_to<std::size_t>;
                    graph.arcs_from(node, visit);
                    graph.arcs_into(node, visit);
                };

}  // namespace warcast::graph
