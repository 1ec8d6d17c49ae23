#include <algorithm>
#include <cmath>

#include <warcast/drawing/layout.hpp>

// g++ 12 wrongly takes Boost's edge iterators for uninitialized.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/kamada_kawai_spring_layout.hpp>
#include <boost/pending/disjoint_sets.hpp>
#pragma GCC diagnostic pop

namespace warcast::drawing {
namespace {

using SpringGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                          boost::property<boost::edge_weight_t, double>>;
using Distances = std::vector<std::vector<double>>;

/// Boost measures every pair of nodes at every step, and its own way of measuring is ten times slower.
struct Plane : boost::convex_topology<2> {
    static double distance(const point_type& a, const point_type& b) {
        const double x = a[0] - b[0];
        const double y = a[1] - b[1];
        return std::sqrt((x * x) + (y * y));
    }
};

/// The method needs a connected graph, so each separate part is joined to node 0.
SpringGraph connected_graph(std::size_t nodes, const std::vector<Spring>& springs) {
    constexpr double mooring = 2;
    SpringGraph graph(nodes);
    boost::disjoint_sets_with_storage<> islands(nodes);
    for (const Spring& spring : springs) {
        boost::add_edge(spring.from, spring.to, spring.length, graph);
        islands.union_set(spring.from, spring.to);
    }
    for (std::size_t node = 1; node < nodes; ++node) {
        if (islands.find_set(node) != islands.find_set(std::size_t{0})) {
            boost::add_edge(0, node, mooring, graph);
            islands.union_set(std::size_t{0}, node);
        }
    }
    return graph;
}

std::size_t place_of_greatest(const std::vector<double>& values) {
    return static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
}

/// Springs cannot undo a fold, so they start from a sketch without one. Each axis runs between the two nodes
/// that are farthest apart by what the earlier axis leaves unexplained (FastMap).
std::vector<Plane::point_type> sketch(Distances apart) {
    std::vector<Plane::point_type> points(apart.size());
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::vector<double> from_one = apart[place_of_greatest(apart[0])];
        const std::vector<double> from_other = apart[place_of_greatest(from_one)];
        const double span = std::max(std::ranges::max(from_one), 1.0);
        for (std::size_t node = 0; node < points.size(); ++node) {
            // The springs divide by the distance between nodes, so no two may start in one place.
            const double nudge = 0.1 * std::sin(static_cast<double>((node * (axis + 2)) + axis));
            points[node][axis] =
                nudge + ((std::pow(from_one[node], 2) - std::pow(from_other[node], 2)) / (2 * span));
        }
        for (std::size_t a = 0; a < points.size(); ++a) {
            for (std::size_t b = 0; b < points.size(); ++b) {
                const double explained = std::pow(points[a][axis] - points[b][axis], 2);
                apart[a][b] = std::sqrt(std::max(std::pow(apart[a][b], 2) - explained, 0.0));
            }
        }
    }
    return points;
}

void relax(const SpringGraph& graph, std::vector<Plane::point_type>& points) {
    // Boost's own test of convergence may never be met.
    const auto settled = [steps_left = 60 * points.size()](double force, std::size_t /*node*/,
                                                           const SpringGraph& /*graph*/,
                                                           bool of_all_nodes) mutable {
        return !of_all_nodes || force < 1e-3 || steps_left-- == 0;
    };
    boost::kamada_kawai_spring_layout(
        graph, boost::make_iterator_property_map(points.begin(), get(boost::vertex_index, graph)),
        get(boost::edge_weight, graph), Plane(), boost::edge_length(1.0), settled);
}

std::vector<Point> level(const std::vector<Plane::point_type>& points) {
    Point centre;
    for (const auto& point : points) {
        centre.x += point[0] / static_cast<double>(points.size());
        centre.y += point[1] / static_cast<double>(points.size());
    }
    std::vector<Point> places;
    double skew = 0;
    double stretch = 0;
    for (const auto& point : points) {
        // Node 0 weighs more, so that it decides how a round drawing lies.
        const double weight = places.empty() ? 1 + (static_cast<double>(points.size()) / 8) : 1;
        const auto [x, y] = places.emplace_back(Point{point[0] - centre.x, point[1] - centre.y});
        skew += weight * 2 * x * y;
        stretch += weight * ((x * x) - (y * y));
    }
    const double tilt = std::atan2(skew, stretch) / 2;
    const double cos = std::cos(tilt);
    const double sin = std::sin(tilt);
    const double mirror = (places[0].x * cos) + (places[0].y * sin) > 0 ? -1 : 1;
    for (Point& place : places) {
        place = {mirror * ((place.x * cos) + (place.y * sin)), (place.y * cos) - (place.x * sin)};
    }
    return places;
}

}  // namespace

std::vector<Point> lay_out(std::size_t nodes, const std::vector<Spring>& springs) {
    const SpringGraph graph = connected_graph(nodes, springs);
    Distances apart(nodes, std::vector<double>(nodes));
    auto rows = apart.begin();
    boost::johnson_all_pairs_shortest_paths(graph, rows, get(boost::vertex_index, graph),
                                            get(boost::edge_weight, graph), 0.0);
    std::vector<Plane::point_type> points = sketch(std::move(apart));
    relax(graph, points);
    return level(points);
}

}  // namespace warcast::drawing
