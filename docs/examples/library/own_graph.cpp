// The shortest path in a graph of one's own. Any type with these four members will do.
#include <array>
#include <iostream>

#include <warcast/graph/dijkstra.hpp>

using warcast::graph::Node;

struct Ferries {
    using Weight = double;

    /// From the row's port to the column's; 0 where no ferry sails.
    static constexpr std::array<std::array<double, 4>, 4> hours{
        {{0, 0.5, 1.5, 2}, {0, 0, 0.25, 0}, {0, 0, 0, 1}, {0, 0, 0, 0}}};

    static std::size_t size() { return hours.size(); }

    static void arcs_from(Node from, auto&& visit) {
        for (Node to = 0; to < size(); ++to) {
            if (hours[from][to] > 0) {
                visit(to, hours[from][to]);
            }
        }
    }

    static void arcs_into(Node to, auto&& visit) {
        for (Node from = 0; from < size(); ++from) {
            if (hours[from][to] > 0) {
                visit(from, hours[from][to]);
            }
        }
    }
};

int main() try {
    const auto path = warcast::graph::shortest_path(Ferries{}, 0, 3);
    if (!path) {
        std::cout << "No way there\n";
        return 1;
    }
    for (const Node port : path->nodes) {
        std::cout << port << ' ';
    }
    std::cout << "in " << path->weight << " hours\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
