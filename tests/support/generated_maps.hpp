// Large maps for measuring. The same arguments give the same bytes.
#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <string>

#include <fmt/format.h>

namespace warcast::testing {

class MapWriter {
public:
    /// Village 1 holds the army, and the mission ends at the last village, an enemy. Six villages in ten are
    /// enemies and three are allies, with 5 to 40 inhabitants each.
    MapWriter(std::uint64_t villages, std::string_view race, std::int64_t army, std::uint64_t seed)
        : state_(seed) {
        constexpr std::array races{"Wrives", "Reralopes", "Radaiteran", "Nortaichian"};
        text = fmt::format("{}\n1 {} {} propio\n", villages, army, race);
        for (std::uint64_t village = 2; village <= villages; ++village) {
            const std::uint64_t tenth = village == villages ? 0 : below(10);
            const char* side = tenth < 6 ? "enemigo" : tenth < 9 ? "aliado" : "propio";
            const std::uint64_t inhabitants = 5 + below(36);
            fmt::format_to(std::back_inserter(text), "{} {} {} {}\n", village, inhabitants,
                           races.at(below(4)), side);
        }
        text += fmt::format("1 -> {}\n", villages);
    }

    /// Knuth's 64-bit linear congruential generator.
    std::uint64_t below(std::uint64_t bound) {
        state_ = (state_ * 6364136223846793005U) + 1442695040888963407U;
        return (state_ >> 33U) % bound;
    }

    void road(std::uint64_t from, std::uint64_t to, std::uint64_t highest_cost) {
        fmt::format_to(std::back_inserter(text), "{} {} {}\n", from, to, 1 + below(highest_cost));
    }

    std::string text;

private:
    std::uint64_t state_;
};

/// A square of villages, crossed from corner to corner.
inline std::string grid_map(std::uint64_t side, std::string_view race, std::int64_t army,
                            std::uint64_t seed) {
    MapWriter map(side * side, race, army, seed);
    for (std::uint64_t village = 1; village <= side * side; ++village) {
        if (village % side != 0) {
            map.road(village, village + 1, 9);
        }
        if (village + side <= side * side) {
            map.road(village, village + side, 9);
        }
    }
    return std::move(map.text);
}

/// A random tree that joins all villages, and then roads between any two, for 1,000 Wrives.
inline std::string random_map(std::uint64_t villages, std::uint64_t roads, std::uint64_t seed) {
    MapWriter map(villages, "Wrives", 1000, seed);
    for (std::uint64_t road = 0; road < roads; ++road) {
        const bool tree = road + 1 < villages;
        const std::uint64_t to = tree ? road + 2 : 1 + map.below(villages);
        map.road(1 + map.below(tree ? to - 1 : villages), to, 100);
    }
    return std::move(map.text);
}

}  // namespace warcast::testing
