#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <gmock/gmock.h>

#include <warcast/graph/digraph.hpp>
#include <warcast/graph/dijkstra.hpp>

#include "support/random_inputs.hpp"

namespace warcast::testing {
namespace {

using graph::Node;
using Network = graph::Digraph<std::int64_t>;

Network any_network(std::int64_t nodes, std::int64_t arcs, std::int64_t heaviest) {
    std::vector<Network::Arc> list;
    for (std::int64_t left = any_from(0, arcs); left > 0; --left) {
        const auto from = static_cast<Node>(any_from(0, nodes - 1));
        const auto to = static_cast<Node>(any_from(0, nodes - 1));
        list.emplace_back(from, to, any_from(0, heaviest));
    }
    return {static_cast<std::size_t>(nodes), list};
}

using RankedPath = std::tuple<std::int64_t, std::size_t, std::vector<Node>>;

void try_every_path(const Network& network, std::vector<Node> path, std::int64_t weight, Node goal,
                    std::optional<RankedPath>& best) {
    if (path.back() == goal) {
        const RankedPath found{weight, path.size(), path};
        best = std::min(best.value_or(found), found);
        return;
    }
    network.arcs_from(path.back(), [&](Node next, std::int64_t more) {
        if (std::ranges::find(path, next) == path.end()) {
            path.push_back(next);
            try_every_path(network, path, weight + more, goal, best);
            path.pop_back();
        }
    });
}

}  // namespace

RC_GTEST_PROP(ShortestPath, AgreesWithBoostGraph, ()) {
    const std::int64_t nodes = any_from(1, 60);
    const Network network = any_network(nodes, 3 * nodes, 50);
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                          boost::property<boost::edge_weight_t, std::int64_t>>
        other(network.size());
    for (Node from = 0; from < network.size(); ++from) {
        network.arcs_from(from, [&](Node to, std::int64_t weight) { add_edge(from, to, weight, other); });
    }
    std::vector<std::int64_t> distances(network.size());
    dijkstra_shortest_paths(other, 0, boost::distance_map(distances.data()));

    for (Node goal = 0; goal < network.size(); ++goal) {
        const auto path = graph::shortest_path(network, 0, goal);
        RC_ASSERT(distances[goal] == (path ? path->weight : std::numeric_limits<std::int64_t>::max()));
    }
}

RC_GTEST_PROP(ShortestPath, BreaksTiesAsTryingEveryPathDoes, ()) {
    const Network network = any_network(9, 30, 2);
    for (Node goal = 0; goal < network.size(); ++goal) {
        std::optional<RankedPath> best;
        try_every_path(network, {4}, 0, goal, best);
        const auto path = graph::shortest_path(network, 4, goal);
        RC_ASSERT(path.has_value() == best.has_value());
        if (path) {
            RC_ASSERT(path->nodes == std::get<2>(*best));
        }
    }
}

}  // namespace warcast::testing
