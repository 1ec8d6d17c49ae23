#include <map>
#include <optional>

#include <warcast/base/error.hpp>
#include <warcast/drawing/arrangement.hpp>
#include <warcast/drawing/layout.hpp>
#include <warcast/drawing/untangle.hpp>

namespace warcast::drawing {
namespace {

constexpr int most_rounds = 60;
constexpr double clearance = 4;
constexpr double room_for_an_arrow = 13;
constexpr double page_margin = 14;

bool touches(const Box& box, const std::vector<Point>& line) {
    for (std::size_t corner = 1; corner < line.size(); ++corner) {
        if (overlap(box, line[corner - 1], line[corner]) > 0) {
            return true;
        }
    }
    return false;
}

bool touches_any(const Box& box, const std::vector<Box>& others) {
    return std::ranges::any_of(others, [&box](const Box& other) { return overlap(box, other) > 0; });
}

/// Moves the whole arrangement to lie between the origin and its size.
Arrangement framed(Arrangement arranged) {
    Point least = arranged.nodes.front().centre;
    Point most = least;
    const auto hold = [&](Point point) {
        least = {std::min(least.x, point.x - page_margin), std::min(least.y, point.y - page_margin)};
        most = {std::max(most.x, point.x + page_margin), std::max(most.y, point.y + page_margin)};
    };
    for (const Curve& edge : arranged.edges) {
        std::ranges::for_each(edge.flattened(), hold);
    }
    for (const std::vector<Box>* boxes : {&arranged.nodes, &arranged.labels}) {
        for (const Box& box : *boxes) {
            hold(box.top_left());
            hold(box.bottom_right());
        }
    }
    for (Curve& edge : arranged.edges) {
        edge = {edge.from - least, edge.control - least, edge.to - least};
    }
    for (std::vector<Box>* boxes : {&arranged.nodes, &arranged.labels}) {
        for (Box& box : *boxes) {
            box.centre = box.centre - least;
        }
    }
    arranged.size = {std::ceil(most.x - least.x), std::ceil(most.y - least.y)};
    return arranged;
}

class Arranger {
public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a map is drawn the same way every time.
    Arranger(const std::vector<Size>& nodes, const std::vector<Edge>& edges) : edges_(edges) {
        bundle_edges();
        Size unit{65, 58};
        for (const Size& node : nodes) {
            unit.width += node.width / static_cast<double>(nodes.size());
            unit.height += node.height / static_cast<double>(nodes.size());
        }
        std::vector<Spring> springs;
        for (const std::vector<std::size_t>& members : members_) {
            const Edge& edge = edges[members.front()];
            springs.push_back({edge.from, edge.to, edge.length});
        }
        for (const Point& place : lay_out(nodes.size(), springs)) {
            anchors_.push_back({unit.width * place.x, unit.height * place.y});
            nodes_.push_back({anchors_.back(), nodes[nodes_.size()]});
        }
        stride_ = unit.height;
    }

    /// Returns nothing if a box or a label did not fit, and then leaves more room for the next try.
    std::optional<Arrangement> attempt(double growth) {
        untangle(nodes_, anchors_, bundles_, stride_, random_);
        trace_edges();
        labels_.clear();
        if (nodes_are_clear() && place_labels()) {
            return framed({{}, nodes_, curves_, labels_});
        }
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            anchors_[node] = growth * anchors_[node];
            nodes_[node].centre = growth * nodes_[node].centre;
        }
        stride_ *= growth;
        return std::nullopt;
    }

private:
    void bundle_edges() {
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> by_ends;
        for (const Edge& edge : edges_) {
            const auto [found, is_new] = by_ends.emplace(std::minmax(edge.from, edge.to), bundles_.size());
            if (is_new) {
                bundles_.push_back({edge.from, edge.to});
                members_.emplace_back();
            }
            members_[found->second].push_back(bundle_of_.size());
            bundle_of_.push_back(found->second);
            Size& gap = bundles_[found->second].gap;
            gap = {std::max(gap.width, edge.label.width + (2 * room_for_an_arrow) + clearance),
                   std::max(gap.height, edge.label.height + (2 * room_for_an_arrow) + clearance)};
        }
    }

    /// The edges of a bundle bow apart, each in a lane as wide as its label.
    void trace_edges() {
        curves_.resize(edges_.size());
        lines_.resize(edges_.size());
        for (std::size_t place = 0; place < bundles_.size(); ++place) {
            Bundle& bundle = bundles_[place];
            const Point across = normal(nodes_[bundle.from].centre, nodes_[bundle.to].centre);
            const auto lane = [&](std::size_t edge) {
                return edges_[edge].label.along(across) + (2 * clearance);
            };
            double side = 0;
            for (const std::size_t edge : members_[place]) {
                side -= lane(edge) / 2;
            }
            for (const std::size_t member : members_[place]) {
                const Edge& edge = edges_[member];
                const double bend = side + (lane(member) / 2);
                side += lane(member);
                curves_[member] = Curve::between(nodes_[edge.from], nodes_[edge.to],
                                                 edge.from == bundle.from ? bend : -bend);
                lines_[member] = curves_[member].flattened();
                bundle.spread = std::abs(bend);
            }
        }
    }

    [[nodiscard]] bool nodes_are_clear() const {
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const Box room = nodes_[node].grown(clearance);
            for (std::size_t other = 0; other < node; ++other) {
                if (overlap(room, nodes_[other].grown(clearance)) > 0) {
                    return false;
                }
            }
            for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
                if (edges_[edge].from != node && edges_[edge].to != node && touches(room, lines_[edge])) {
                    return false;
                }
            }
        }
        return true;
    }

    /// The ends of an edge whose label finds no room will be held farther apart.
    bool place_labels() {
        for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
            // A label keeps well away from other edges if it can, which it cannot in a lane.
            const bool in_a_lane = members_[bundle_of_[edge]].size() > 1;
            std::optional<Box> label = in_a_lane ? std::nullopt : room_for_label(edge, 3 * clearance);
            label = label ? label : room_for_label(edge, clearance);
            if (label) {
                labels_.push_back(*label);
            } else {
                Size& gap = bundles_[bundle_of_[edge]].gap;
                gap = {gap.width + room_for_an_arrow, gap.height + room_for_an_arrow};
            }
        }
        return labels_.size() == edges_.size();
    }

    /// The free spot nearest the middle of the edge.
    [[nodiscard]] std::optional<Box> room_for_label(std::size_t edge, double margin) const {
        const int spots =
            std::clamp(static_cast<int>(length(curves_[edge].to - curves_[edge].from) / 4), 24, 160);
        for (int spot = 1; spot < spots; ++spot) {
            const int from_middle = spot % 2 == 0 ? spot / 2 : -(spot / 2);
            const Box label{curves_[edge].at(0.5 + (static_cast<double>(from_middle) / spots)),
                            edges_[edge].label};
            const auto is_in_the_way = [&](const std::vector<Point>& line) {
                return &line != &lines_[edge] && touches(label.grown(margin), line);
            };
            if (!touches_any(label.grown(room_for_an_arrow), nodes_) &&
                !touches_any(label.grown(clearance), labels_) &&
                std::ranges::none_of(lines_, is_in_the_way)) {
                return label;
            }
        }
        return std::nullopt;
    }

    const std::vector<Edge>& edges_;
    std::vector<Bundle> bundles_;
    std::vector<std::vector<std::size_t>> members_;  ///< the edges of each bundle
    std::vector<std::size_t> bundle_of_;

    std::vector<Point> anchors_;
    double stride_ = 0;
    std::mt19937 random_;

    std::vector<Box> nodes_;
    std::vector<Curve> curves_;
    std::vector<std::vector<Point>> lines_;  ///< the curves, flattened
    std::vector<Box> labels_;
};

}  // namespace

Arrangement arrange(const std::vector<Size>& nodes, const std::vector<Edge>& edges) {
    Arranger arranger(nodes, edges);
    for (int round = 0; round < most_rounds; ++round) {
        // The picture grows more in each round, so a plain map stays small and a tangled one ends soon.
        if (std::optional<Arrangement> arranged = arranger.attempt(1.04 + (0.006 * round))) {
            return std::move(*arranged);
        }
    }
    throw InputError(msg("the map is too tangled to draw"));
}

}  // namespace warcast::drawing
