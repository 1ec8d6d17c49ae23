// What the battles of one route come to under each reading.
#pragma once

#include "commands/classroom/readings.hpp"

namespace warcast::service {

/// A decision tree, grown one level of departures at a time. A march branches only on the choices that it
/// consulted, and each branch settles those before it, so no reading is met twice. In the choices of travel,
/// its readings are all as its root is.
class BattleTree {
public:
    struct Ending {
        Outcome outcome = Outcome::victory;
        std::int64_t survivors = 0;
        std::size_t villages_entered = 0;
    };

    struct Node {
        RuleReading reading;
        std::vector<bool> settled;         ///< the choices that its descendants keep as they are
        std::vector<bool> consulted = {};  ///< a reading that agrees with it in these ends as it does
        std::optional<Ending> ending = std::nullopt;
        std::int64_t work = 0;
    };

    /// The readings and the map must outlive it. `root` leads along the route, and `turns` bounds each march.
    BattleTree(const Readings& readings, const Map& map, RuleReading root, Route route, std::int64_t turns);

    /// The nodes so many departures from the root. Growing takes from `work_left`; if it stops short, that is
    /// below 0.
    const std::vector<Node>& level(std::size_t departures, std::int64_t& work_left, const Progress& progress);

private:
    void grow(std::int64_t& work_left, const Progress& progress);
    void add_children(const Node& parent, std::vector<Node>& level) const;
    void march(Node& node, const Progress& progress) const;

    const Readings& readings_;
    const Map& map_;
    RuleReading root_;
    Route route_;
    std::int64_t turns_;
    std::vector<std::vector<Node>> levels_;
};

}  // namespace warcast::service
