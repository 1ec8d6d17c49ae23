// What the battles of one route come to under each reading.
#pragma once

#include <warcast/base/parallel.hpp>
#include <warcast/classroom/readings.hpp>

namespace warcast::classroom {

/// A decision tree of readings, grown one departure at a time. A node's children depart only in the choices
/// that could have changed its march. A child that departs in one choice keeps all the earlier choices
/// fixed, so no reading is met twice. Every node has the root's choices of travel.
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
        std::vector<bool> consulted = {};  ///< the choices that could have changed its march
        std::optional<Ending> ending = std::nullopt;
        std::int64_t work = 0;
    };

    /// The readings and the map must outlive it. `root` leads along the route, and `turns` bounds each march.
    BattleTree(const Readings& readings, const Map& map, RuleReading root, Route route, std::int64_t turns);

    /// The nodes that are so many departures from the root. The work of growing the tree is taken from
    /// `work_left`, which is left negative if the level could not be finished.
    const std::vector<Node>& level(std::size_t departures, std::int64_t& work_left, const Workers& workers);

private:
    void grow(std::int64_t& work_left, const Workers& workers);
    void add_children(const Node& parent, std::vector<Node>& level) const;
    void march(Node& node, const Progress& progress) const;

    const Readings& readings_;
    const Map& map_;
    RuleReading root_;
    Route route_;
    std::int64_t turns_;
    std::vector<std::vector<Node>> levels_;
};

}  // namespace warcast::classroom
