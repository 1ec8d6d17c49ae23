// A map in a form that is easy to make and to change.
#pragma once

#include <string>
#include <vector>

#include <warcast/classroom/diagnose/program.hpp>
#include <warcast/map/map.hpp>

namespace warcast::classroom {

/// A village's id is its place in the list, plus one.
struct Draft {
    struct Place {
        std::int64_t inhabitants = 0;
        std::string race;
        Allegiance side = Allegiance::own;

        bool operator==(const Place&) const = default;
    };

    struct Road {
        std::size_t from = 0;
        std::size_t to = 0;
        std::int64_t cost = 0;

        bool operator==(const Road&) const = default;
    };

    std::vector<Place> villages = {};
    std::vector<Road> roads = {};
    std::size_t start = 0;
    std::size_t destination = 0;

    bool operator==(const Draft&) const = default;

    /// The map's ids must run from 1, in order.
    static Draft of(const Map& map);

    /// A map that has only the army's own village.
    static Draft from(std::int64_t army, const std::string& race) { return {{{army, race}}}; }

    /// Adds a village beyond the destination, and makes it the destination.
    Draft& then(Place place, std::int64_t cost);

    [[nodiscard]] Place& army() { return villages[start]; }
    [[nodiscard]] const Place& army() const { return villages[start]; }

    [[nodiscard]] bool suits(const Dialect& dialect) const;

    /// In the statement's strictest form: a count, the villages in order, the mission, and then the roads.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Map map() const;

    /// The same map without a village, its roads and their lines. The mission must not name the village.
    [[nodiscard]] Draft without(std::size_t village) const;
};

}  // namespace warcast::classroom
