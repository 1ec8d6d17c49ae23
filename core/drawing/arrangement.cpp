#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>

#include <warcast/base/error.hpp>
#include <warcast/drawing/arrangement.hpp>
#include <warcast/drawing/folding.hpp>
#include <warcast/drawing/layout.hpp>
#include <warcast/drawing/untangle.hpp>

namespace warcast::drawing {
namespace {

constexpr int most_rounds = 60;
constexpr double clearance = 4;
constexpr double room_for_an_arrow = 13;
constexpr double page_margin = 14;
constexpr Size room_for_an_edge{58, 50};

// A small graph is quick to arrange, so it is squeezed and folded anew if it outgrows the sheet.
constexpr std::size_t most_nodes_to_retry = 30;
constexpr std::size_t foldings_to_retry = 2;
constexpr double harmless_shrinking = 0.93;

/// A place for each node, before any is moved to make room.
using Sketch = std::vector<Point>;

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
    std::vector<Point> points;
    for (const Curve& edge : arranged.edges) {
        std::ranges::copy(edge.flattened(), std::back_inserter(points));
    }
    for (const std::vector<Box>* boxes : {&arranged.nodes, &arranged.labels}) {
        for (const Box& box : *boxes) {
            points.insert(points.end(), {box.top_left(), box.bottom_right()});
        }
    }
    const Box frame = bounds(points).grown(page_margin);
    const Point least = frame.top_left();
    for (Curve& edge : arranged.edges) {
        edge = {edge.from - least, edge.control - least, edge.to - least};
    }
    for (std::vector<Box>* boxes : {&arranged.nodes, &arranged.labels}) {
        for (Box& box : *boxes) {
            box.centre = box.centre - least;
        }
    }
    arranged.size = {std::ceil(frame.size.width), std::ceil(frame.size.height)};
    return arranged;
}

class Arranger {
public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a map is drawn the same way every time.
    Arranger(const std::vector<Size>& nodes, const std::vector<Edge>& edges, Sketch anchors, double stride)
        : edges_(edges), anchors_(std::move(anchors)), stride_(stride) {
        bundle_edges();
        for (const Point& anchor : anchors_) {
            nodes_.push_back({anchor, nodes[nodes_.size()]});
        }
    }

    Arrangement arrange_on(Size sheet) {
        for (int round = 0; round < most_rounds; ++round) {
            untangle(nodes_, anchors_, bundles_, stride_, random_);
            trace_edges();
            labels_.clear();
            if (nodes_are_clear() && place_labels()) {
                return framed({{}, nodes_, curves_, labels_});
            }
            // The picture grows more in each round, so a plain map stays small and a tangled one ends soon.
            grow(0.04 + (0.006 * round), sheet);
        }
        throw InputError(msg("the map is too tangled to draw"));
    }

private:
    /// Grows mostly in the direction in which the sheet has more room to spare.
    void grow(double rate, Size sheet) {
        const Size size = bounds(anchors_).size;
        const double share_across = size.width * sheet.height > size.height * sheet.width ? 0.4 : 1.6;
        const auto stretch = [&](Point& point) {
            point = {point.x * (1 + (rate * share_across)), point.y * (1 + (rate * (2 - share_across)))};
        };
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            stretch(anchors_[node]);
            stretch(nodes_[node].centre);
        }
        stride_ *= 1 + rate;
    }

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

Size mean_of(const std::vector<Size>& sizes) {
    Size mean;
    for (const Size& size : sizes) {
        mean.width += size.width / static_cast<double>(sizes.size());
        mean.height += size.height / static_cast<double>(sizes.size());
    }
    return mean;
}

/// One spring for all the edges between two nodes.
std::vector<Spring> springs_of(const std::vector<Edge>& edges) {
    std::set<std::pair<std::size_t, std::size_t>> joined;
    std::vector<Spring> springs;
    for (const Edge& edge : edges) {
        if (joined.emplace(std::minmax(edge.from, edge.to)).second) {
            springs.push_back({edge.from, edge.to, edge.length});
        }
    }
    return springs;
}

/// Presses a sketch into a share of a room, and spreads it along the axis that has room to spare.
Sketch squeezed(Sketch sketch, Size room, double share) {
    constexpr double most_spreading = 1.6;
    const Size size = bounds(sketch).grown(1).size;
    const double across = std::min(share * room.width / size.width, most_spreading);
    const double down = std::min(share * room.height / size.height, most_spreading);
    for (Point& place : sketch) {
        place = {place.x * across, place.y * down};
    }
    return sketch;
}

/// Returns several ways to place the nodes, beginning with the one most likely to fit the sheet.
std::vector<Sketch> sketches_for(const std::vector<Point>& layout, Size node, Size sheet) {
    const Size room{sheet.width - node.width - (2 * page_margin),
                    sheet.height - node.height - (2 * page_margin)};
    std::vector<Sketch> folded = foldings(layout);
    for (Sketch& sketch : folded) {
        for (Point& place : sketch) {
            place = {(node.width + room_for_an_edge.width) * place.x,
                     (node.height + room_for_an_edge.height) * place.y};
        }
    }
    std::ranges::stable_sort(folded, std::greater(),
                             [&](const Sketch& sketch) { return fit(bounds(sketch).grown(1).size, room); });
    std::vector<Sketch> sketches{folded.front()};
    if (layout.size() <= most_nodes_to_retry) {
        // Nodes that are pressed together push outwards again, so the later sketches leave room for that.
        for (const double share : {0.97, 0.87}) {
            for (std::size_t place = 0; place < std::min(folded.size(), foldings_to_retry); ++place) {
                sketches.push_back(squeezed(folded[place], room, share));
            }
        }
    }
    return sketches;
}

}  // namespace

Arrangement arrange(const std::vector<Size>& nodes, const std::vector<Edge>& edges, Size sheet) {
    const Size node = mean_of(nodes);
    const double stride = node.height + room_for_an_edge.height;
    Arrangement best;
    for (Sketch& sketch : sketches_for(lay_out(nodes.size(), springs_of(edges)), node, sheet)) {
        Arrangement arranged = Arranger(nodes, edges, std::move(sketch), stride).arrange_on(sheet);
        if (best.nodes.empty() || fit(arranged.size, sheet) > fit(best.size, sheet)) {
            best = std::move(arranged);
        }
        if (fit(best.size, sheet) >= harmless_shrinking) {
            break;
        }
    }
    return best;
}

}  // namespace warcast::drawing
