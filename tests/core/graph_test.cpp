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

template <class Real>
Real any_fraction() {
    using Limits = std::numeric_limits<Real>;
    const std::array extremes{Real{0},       Limits::denorm_min(),  Limits::min(),     Limits::epsilon(),
                              Limits::max(), 1 / Limits::epsilon(), Limits::infinity()};
    return one_in(3) ? extremes.at(static_cast<std::size_t>(any_from(0, std::ssize(extremes) - 1)))
                     : static_cast<Real>(any_from(1, 9)) / 10;
}

/// By the lightest arc of each step. It throws if a step has no arc.
template <class Real>
Real weight_along(const graph::Digraph<Real>& network, const std::vector<Node>& nodes) {
    Real sum = 0;
    for (std::size_t step = 1; step < nodes.size(); ++step) {
        std::optional<Real> lightest;
        network.arcs_from(nodes[step - 1], [&](Node to, Real weight) {
            lightest = to == nodes[step] ? std::min(lightest.value_or(weight), weight) : lightest;
        });
        sum += lightest.value();
    }
    return sum;
}

template <class Real>
void compare_fractions_with_boost() {
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    const std::int64_t nodes = any_from(1, 30);
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                          boost::property<boost::edge_weight_t, Real>>
        other(static_cast<std::size_t>(nodes));
    std::vector<typename graph::Digraph<Real>::Arc> arcs;
    for (std::int64_t left = any_from(0, 3 * nodes); left > 0; --left) {
        const auto from = static_cast<Node>(any_from(0, nodes - 1));
        const auto to = static_cast<Node>(any_from(0, nodes - 1));
        const Real weight = any_fraction<Real>();
        arcs.emplace_back(from, to, weight);
        add_edge(from, to, weight, other);
    }
    const graph::Digraph<Real> network(static_cast<std::size_t>(nodes), arcs);
    std::vector<Real> distances(network.size());
    dijkstra_shortest_paths(other, 0, boost::distance_map(distances.data()).distance_inf(infinity));

    for (Node goal = 0; goal < network.size(); ++goal) {
        const auto path = graph::shortest_path(network, 0, goal);
        RC_ASSERT(distances[goal] == (path ? path->weight : infinity));
        if (path) {
            RC_ASSERT(path->nodes.front() == 0U && path->nodes.back() == goal);
            RC_ASSERT(weight_along(network, path->nodes) == path->weight);
        }
    }
}

}  // namespace

RC_GTEST_PROP(ShortestPath, AgreesWithBoostGraphOnDoubles, ()) { compare_fractions_with_boost<double>(); }

RC_GTEST_PROP(ShortestPath, AgreesWithBoostGraphOnFloats, ()) { compare_fractions_with_boost<float>(); }

RC_GTEST_PROP(ShortestPath, BreaksTiesAlikeForWholeAndFractionalWeights, ()) {
    const Network whole = any_network(9, 30, 2);
    std::vector<graph::Digraph<double>::Arc> arcs;
    for (Node from = 0; from < whole.size(); ++from) {
        whole.arcs_from(from, [&](Node to, std::int64_t weight) {
            arcs.emplace_back(from, to, static_cast<double>(weight) / 4);
        });
    }
    const graph::Digraph<double> quarters(whole.size(), arcs);
    const auto nodes_of = [](const auto& path) { return path ? path->nodes : std::vector<Node>(); };
    for (Node goal = 0; goal < whole.size(); ++goal) {
        RC_ASSERT(nodes_of(graph::shortest_path(quarters, 4, goal, std::greater<>())) ==
                  nodes_of(graph::shortest_path(whole, 4, goal, std::greater<>())));
    }
}

TEST(ShortestPath, AddsFractionsFromTheStartOn) {
    const graph::Digraph<double> network(4, {{0, 1, .1}, {1, 2, .4}, {2, 3, .2}});
    const auto path = graph::shortest_path(network, 0, 3).value();
    EXPECT_THAT(path.nodes, ::testing::ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(path.weight, .1 + .4 + .2);
}

TEST(ShortestPath, TakesAnInfiniteArcIfThereIsNoOther) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const graph::Digraph<double> network(3, {{0, 1, infinity}, {1, 0, 0}, {1, 2, 1}});
    EXPECT_EQ(graph::shortest_path(network, 0, 2).value().weight, infinity);
}

TEST(ShortestPath, RefusesAFractionThatIsNoWeight) {
    for (const double weight : {-.5, std::numeric_limits<double>::quiet_NaN()}) {
        const graph::Digraph<double> network(2, {{0, 1, weight}});
        EXPECT_THROW(graph::shortest_path(network, 0, 1), std::invalid_argument);
    }
}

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
