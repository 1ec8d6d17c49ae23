// The obvious way to find a route on a clean, numbered map: std::ifstream, and Boost.Graph's Dijkstra.
#include <fstream>
#include <iostream>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

int main(int /*count*/, char** words) try {
    std::ifstream file(words[1]);
    std::size_t villages = 0;
    std::string word;
    file >> villages;
    for (std::size_t village = 0, number = 0; village < villages; ++village) {
        file >> number >> number >> word >> word;
    }
    std::size_t start = 0;
    std::size_t destination = 0;
    file >> start >> word >> destination;

    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_weight_t, std::size_t>>
        roads(villages + 1);
    for (std::size_t from = 0, to = 0, cost = 0; file >> from >> to >> cost;) {
        add_edge(from, to, cost, roads);
    }
    std::vector<std::size_t> distances(villages + 1);
    dijkstra_shortest_paths(roads, start, boost::distance_map(distances.data()));
    std::cout << distances[destination] << std::endl;  // NOLINT(performance-avoid-endl)
    std::_Exit(0);                                     // freeing the graph is no part of the answer
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
