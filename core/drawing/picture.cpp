#include <algorithm>
#include <array>
#include <iterator>

#include <warcast/drawing/arrangement.hpp>
#include <warcast/drawing/lettering.hpp>
#include <warcast/drawing/picture.hpp>

namespace warcast::drawing {
namespace {

constexpr double padding = 6;
constexpr double cost_padding = 10;
constexpr double seal_radius = 16;
constexpr double ring_width = 5;

/// Leaves room beside the seal, where a page says what happened at the village.
constexpr double least_village_width = 84;

/// A village's seal, with its role and name above it and its garrison below.
class VillageLabel {
public:
    VillageLabel(const Diagram& diagram, std::size_t place, const Language& language)
        : side_(diagram.villages[place].facts.side),
          role_(captions(Caption::Kind::role, language(diagram.role(place)))),
          name_(captions(Caption::Kind::name, diagram.villages[place].name)) {
        for (const Message& squad : diagram.garrison(place)) {
            std::ranges::move(captions(Caption::Kind::detail, language(squad)),
                              std::back_inserter(garrison_));
        }
    }

    /// The seal is at the centre, where the roads meet.
    [[nodiscard]] Size size() const {
        const auto [role, name, garrison] = std::array{plate(role_), plate(name_), plate(garrison_)};
        return {std::max({least_village_width, role.width, name.width, garrison.width}),
                2 * (reach() + std::max(role.height + name.height, garrison.height))};
    }

    [[nodiscard]] std::vector<Shape> shapes(const Box& box) const {
        std::vector<Shape> shapes{village_box_shape(box)};
        double top = box.centre.y - reach() - plate(name_).height - plate(role_).height;
        const auto write = [&](const std::vector<Caption>& lines) {
            if (lines.empty()) {
                return;
            }
            const Size size = plate(lines);
            shapes.push_back(
                plate_shape({{box.centre.x, top + (size.height / 2)}, size}, lines.front().kind));
            for (const Caption& line : lines) {
                shapes.push_back(line.centred_at({box.centre.x, top + (line_height / 2)}));
                top += line_height;
            }
        };
        write(role_);
        write(name_);
        top += 2 * reach();
        write(garrison_);
        if (!role_.empty()) {
            shapes.push_back(ring_shape(box.centre, seal_radius + (ring_width / 2)));
        }
        shapes.push_back(seal_shape(side_, box.centre, seal_radius));
        return shapes;
    }

private:
    [[nodiscard]] double reach() const { return seal_radius + (role_.empty() ? 0 : ring_width); }

    static std::vector<Caption> captions(Caption::Kind kind, const std::string& text) {
        std::vector<Caption> lines;
        for (std::string& line : lines_of(text)) {
            lines.push_back({kind, std::move(line)});
        }
        return lines;
    }

    static Size plate(const std::vector<Caption>& lines) {
        Size size;
        for (const Caption& line : lines) {
            size = {std::max(size.width, line.width() + (2 * padding)), size.height + line_height};
        }
        return size;
    }

    Allegiance side_;
    std::vector<Caption> role_;
    std::vector<Caption> name_;
    std::vector<Caption> garrison_;
};

/// Lengths say nothing of costs, which only the labels give.
Edge edge_of(const DrawnRoad& road, const Caption& cost) {
    return {road.from, road.to, road.hidden > 0 ? 2.0 : 1.0, {cost.width() + cost_padding, line_height}};
}

Shape group(const char* kind, std::size_t place, std::vector<Shape> shapes) {
    return {"g", {{"class", kind}, {"data-place", std::to_string(place)}}, std::move(shapes)};
}

}  // namespace

Picture picture_of(const Diagram& diagram, const Language& language, Size sheet) {
    std::vector<VillageLabel> villages;
    std::vector<Size> sizes(diagram.villages.size());
    for (std::size_t place = 0; place < diagram.villages.size(); ++place) {
        sizes[place] = villages.emplace_back(diagram, place, language).size();
    }
    std::vector<Caption> costs;
    std::vector<Edge> edges;
    for (const DrawnRoad& road : diagram.roads) {
        costs.push_back({Caption::Kind::cost, language(road.label())});
        edges.push_back(edge_of(road, costs.back()));
    }
    const Arrangement arranged = arrange(sizes, edges, sheet);

    Shape all{
        "g", {{"font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif"}, {"text-anchor", "middle"}}};
    for (std::size_t place = 0; place < edges.size(); ++place) {
        const DrawnRoad& road = diagram.roads[place];
        const std::pair seals{arranged.nodes[road.from].centre, arranged.nodes[road.to].centre};
        std::vector<Shape> shapes = road_shapes(road, arranged.edges[place], seals, diagram.one_way);
        shapes.push_back(plate_shape(arranged.labels[place], Caption::Kind::cost));
        shapes.push_back(costs[place].centred_at(arranged.labels[place].centre));
        all.children.push_back(group("way", place, std::move(shapes)));
    }
    for (std::size_t place = 0; place < villages.size(); ++place) {
        all.children.push_back(group("village", place, villages[place].shapes(arranged.nodes[place])));
    }
    return {arranged.size, arranged.nodes, arranged.labels, std::move(all)};
}

}  // namespace warcast::drawing
