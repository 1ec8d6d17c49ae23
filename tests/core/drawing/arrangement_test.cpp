#include <random>

#include <gtest/gtest.h>

#include <warcast/drawing/arrangement.hpp>

namespace warcast::drawing {
namespace {

constexpr Size usual_node{95, 35};
constexpr Size usual_label{19, 15};

// These checks share no geometry with the code that they test.

bool holds(const Box& box, Point point) {
    return 2 * std::abs(point.x - box.centre.x) < box.size.width &&
           2 * std::abs(point.y - box.centre.y) < box.size.height;
}

bool meet(const Box& a, const Box& b) {
    return holds({a.centre, {a.size.width + b.size.width, a.size.height + b.size.height}}, b.centre);
}

/// About 6 pixels apart.
std::vector<Point> points_along(const Curve& curve) {
    const int steps =
        2 + static_cast<int>((length(curve.control - curve.from) + length(curve.to - curve.control)) / 6);
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        points.push_back(((1 - t) * (1 - t) * curve.from) + (2 * t * (1 - t) * curve.control) +
                         (t * t * curve.to));
    }
    return points;
}

void expect_apart_and_in_frame(const std::vector<Box>& boxes, Size size) {
    const Box frame{{size.width / 2, size.height / 2}, size};
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        EXPECT_TRUE(holds(frame, boxes[box].top_left()) && holds(frame, boxes[box].bottom_right()));
        for (std::size_t other = 0; other < box; ++other) {
            ASSERT_FALSE(meet(boxes[box], boxes[other])) << "boxes " << box << " and " << other;
        }
    }
}

void expect_legible(const std::vector<Size>& nodes, const std::vector<Edge>& edges) {
    const Arrangement arranged = arrange(nodes, edges, {800, 1100});
    std::vector<Box> boxes = arranged.nodes;
    boxes.insert(boxes.end(), arranged.labels.begin(), arranged.labels.end());
    ASSERT_EQ(boxes.size(), nodes.size() + edges.size());
    expect_apart_and_in_frame(boxes, arranged.size);
    for (std::size_t place = 0; place < edges.size(); ++place) {
        const Edge& edge = edges[place];
        const std::vector<Point> points = points_along(arranged.edges.at(place));
        EXPECT_TRUE(holds(boxes[edge.from].grown(1), points.front()));
        EXPECT_TRUE(holds(boxes[edge.to].grown(1), points.back()));
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            const bool touched = std::ranges::any_of(points, [&](Point at) { return holds(boxes[box], at); });
            ASSERT_TRUE(box == edge.from || box == edge.to || touched == (box == nodes.size() + place))
                << "edge " << place << " and box " << box;
        }
    }
}

TEST(Arrangement, KeepsEveryLabelOnItsOwnEdgeAndClearOfAllElse) {
    for (std::uint32_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto up_to = [&random](std::size_t most) { return static_cast<double>(random() % most); };
        std::vector<Size> nodes(seed == 0 ? 60 : 2 + (random() % 30));
        std::ranges::generate(nodes, [&] { return Size{60 + up_to(120), 35 + up_to(45)}; });
        std::vector<Edge> edges(seed == 0 ? 120 : random() % 50);
        for (Edge& edge : edges) {
            edge.from = random() % nodes.size();
            edge.to = (edge.from + 1 + (random() % (nodes.size() - 1))) % nodes.size();
            edge.label = {12 + up_to(seed % 4 == 3 ? 100 : 15), 15};
        }
        expect_legible(nodes, edges);
    }
}

TEST(Arrangement, FindsRoomForAStar) {
    std::vector<Edge> edges;
    for (std::size_t leaf = 1; leaf < 60; ++leaf) {
        edges.push_back({0, leaf, 1, usual_label});
        edges.push_back({leaf, 0, 1, usual_label});
    }
    expect_legible(std::vector(60, usual_node), edges);
}

TEST(Arrangement, FindsRoomForACompleteGraph) {
    std::vector<Edge> edges;
    for (std::size_t a = 0; a < 16; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            edges.push_back({a, b, 1, usual_label});
        }
    }
    expect_legible(std::vector(16, usual_node), edges);
}

TEST(Arrangement, GivesEachParallelEdgeALane) {
    expect_legible(std::vector(2, usual_node), std::vector(120, Edge{0, 1, 1, {110, 15}}));
}

TEST(Arrangement, FindsRoomForNodesWithNoEdges) {
    expect_legible({usual_node}, {});
    expect_legible(std::vector(60, usual_node), {});
}

}  // namespace
}  // namespace warcast::drawing
