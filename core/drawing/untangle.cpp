#include <limits>

#include <warcast/drawing/untangle.hpp>

namespace warcast::drawing {
namespace {

constexpr int sweeps = 6;
constexpr int moves_when_clear = 2;
constexpr int moves_when_colliding = 14;
constexpr double between_nodes = 20;
constexpr double node_to_edge = 10;

// These penalties are energies, on a scale where a node one stride from its anchor costs 1.
constexpr double per_crossing = 0.5;
constexpr double per_collision = 3;
constexpr double per_pixel_of_collision = 0.15;

double collision(double depth) { return depth > 0 ? per_collision + (per_pixel_of_collision * depth) : 0; }

class Untangler {
public:
    Untangler(std::vector<Box>& nodes, const std::vector<Point>& anchors, const std::vector<Bundle>& bundles,
              double stride)
        : nodes_(nodes), anchors_(anchors), bundles_(bundles), stride_(stride), bundles_at_(nodes.size()) {
        for (const Bundle& bundle : bundles) {
            bundles_at_[bundle.from].push_back(&bundle);
            bundles_at_[bundle.to].push_back(&bundle);
        }
    }

    /// Tries some moves of one node, and keeps those that lower its energy.
    void improve(std::size_t node, std::mt19937& random) {
        // The standard's distributions differ between libraries, and a map should look the same everywhere.
        const auto share = [&random] { return static_cast<double>(random() % 1024) / 1024; };
        constexpr double any = std::numeric_limits<double>::infinity();
        const double colliding = collisions(node, any);
        double least = colliding + untidiness(node);
        for (int move = colliding > 0 ? moves_when_colliding : moves_when_clear; move > 0; --move) {
            const Point before = nodes_[node].centre;
            const double reach = 2 * stride_ * share();
            nodes_[node].centre = before + (reach * Point{share() - 0.5, share() - 0.5});
            double energy = collisions(node, least);
            energy += energy < least ? untidiness(node) : 0;
            if (energy < least) {
                least = energy;
            } else {
                nodes_[node].centre = before;
            }
        }
    }

private:
    [[nodiscard]] double blocking(std::size_t node, const Bundle& bundle) const {
        return node == bundle.from || node == bundle.to
                   ? 0
                   : collision(overlap(nodes_[node].grown(node_to_edge + bundle.spread),
                                       nodes_[bundle.from].centre, nodes_[bundle.to].centre));
    }

    [[nodiscard]] double cramping(const Bundle& bundle) const {
        const auto [centre, size] = nodes_[bundle.from];
        const Size with_gap{size.width + (2 * bundle.gap.width), size.height + (2 * bundle.gap.height)};
        return collision(overlap({centre, with_gap}, nodes_[bundle.to]));
    }

    /// The node's energy. The sum may stop early once it reaches `enough`.
    [[nodiscard]] double collisions(std::size_t node, double enough) const {
        double energy = 0;
        const Box room = nodes_[node].grown(between_nodes);
        for (std::size_t other = 0; other < nodes_.size(); ++other) {
            energy += other == node ? 0 : collision(overlap(room, nodes_[other]));
        }
        for (auto bundle = bundles_.begin(); bundle != bundles_.end() && energy < enough; ++bundle) {
            energy += blocking(node, *bundle);
        }
        for (const Bundle* own : bundles_at_[node]) {
            energy += cramping(*own);
            for (std::size_t other = 0; other < nodes_.size() && energy < enough; ++other) {
                energy += blocking(other, *own);
            }
        }
        return energy;
    }

    [[nodiscard]] double untidiness(std::size_t node) const {
        double energy = std::pow(length(nodes_[node].centre - anchors_[node]) / stride_, 2);
        for (const Bundle* own : bundles_at_[node]) {
            const Point from = nodes_[own->from].centre;
            const Point to = nodes_[own->to].centre;
            for (const Bundle& other : bundles_) {
                energy +=
                    cross(from, to, nodes_[other.from].centre, nodes_[other.to].centre) ? per_crossing : 0;
            }
        }
        return energy;
    }

    std::vector<Box>& nodes_;
    const std::vector<Point>& anchors_;
    const std::vector<Bundle>& bundles_;
    double stride_;
    std::vector<std::vector<const Bundle*>> bundles_at_;
};

}  // namespace

void untangle(std::vector<Box>& nodes, const std::vector<Point>& anchors, const std::vector<Bundle>& bundles,
              double stride, std::mt19937& random) {
    Untangler untangler(nodes, anchors, bundles, stride);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            untangler.improve(node, random);
        }
    }
}

}  // namespace warcast::drawing
