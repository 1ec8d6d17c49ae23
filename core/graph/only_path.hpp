#pragma once

#include <span>
#include <vector>

#include <warcast/graph/graph.hpp>

namespace warcast::graph {

/// Whether no other path without repeated nodes joins the ends of this one. Any other would have to leave it
/// and rejoin it further on, so one search of the nodes off the path settles that.
template <Graph G>
bool is_only_path(const G& graph, std::span<const Node> path) {
    constexpr std::int64_t unseen = -1;
    constexpr std::int64_t seen = -2;
    std::vector<std::int64_t> places(graph.size(), unseen);  // on the path
    for (std::size_t place = 0; place < path.size(); ++place) {
        places[path[place]] = static_cast<std::int64_t>(place);
    }
    bool rejoins = false;
    for (const Node fork : path) {
        for (std::vector<Node> stack{fork}; !stack.empty() && !rejoins;) {
            const Node from = stack.back();
            stack.pop_back();
            graph.arcs_from(from, [&](Node node, const typename G::Weight& /*weight*/) {
                if (places[node] == unseen) {
                    places[node] = seen;
                    stack.push_back(node);
                }
                rejoins = rejoins || places[node] > places[fork] + (from == fork ? 1 : 0);
            });
        }
    }
    return !rejoins;
}

}  // namespace warcast::graph
