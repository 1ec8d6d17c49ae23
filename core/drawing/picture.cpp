#include <warcast/drawing/arrangement.hpp>
#include <warcast/drawing/lettering.hpp>
#include <warcast/drawing/picture.hpp>

namespace warcast::drawing {
namespace {

constexpr double padding = 5;
constexpr double cost_padding = 8;
constexpr double symbol_room = 16;

/// The lines in a village's box. The symbol of its side stands before the first line of its name.
class VillageLabel {
public:
    VillageLabel(const Diagram& diagram, std::size_t place, const Language& language)
        : side_(diagram.villages[place].facts.side) {
        add(Caption::Kind::role, language(diagram.role(place)));
        name_row_ = lines_.size();
        add(Caption::Kind::name, diagram.villages[place].name);
        add(Caption::Kind::detail, language(diagram.garrison(place)));
    }

    [[nodiscard]] Size size() const {
        double width = 0;
        for (std::size_t row = 0; row < lines_.size(); ++row) {
            width = std::max(width, lines_[row].width() + (row == name_row_ ? symbol_room : 0));
        }
        return {width + (2 * padding), (line_height * static_cast<double>(lines_.size())) + padding};
    }

    [[nodiscard]] std::vector<Shape> shapes(const Box& box) const {
        std::vector<Shape> shapes{village_box_shape(box, side_, name_row_ > 0)};
        Point centre{box.centre.x, box.top_left().y + ((padding + line_height) / 2)};
        for (std::size_t row = 0; row < lines_.size(); ++row, centre.y += line_height) {
            if (row == name_row_) {
                shapes.push_back(symbol_shape(side_, centre - Point{(lines_[row].width() / 2) + 2, 0}));
            }
            shapes.push_back(
                lines_[row].centred_at(centre + Point{row == name_row_ ? symbol_room / 2 : 0, 0}));
        }
        return shapes;
    }

private:
    void add(Caption::Kind kind, const std::string& text) {
        for (std::string& line : lines_of(text)) {
            lines_.push_back({kind, std::move(line)});
        }
    }

    Allegiance side_;
    std::vector<Caption> lines_;
    std::size_t name_row_ = 0;
};

/// Lengths say nothing of costs, which only the labels give.
Edge edge_of(const DrawnRoad& road, const Caption& cost) {
    return {road.from, road.to, road.hidden > 0 ? 2.0 : 1.0, {cost.width() + cost_padding, line_height}};
}

Shape group(const char* kind, std::size_t place, std::vector<Shape> shapes) {
    return {"g", {{"class", kind}, {"data-place", std::to_string(place)}}, std::move(shapes)};
}

}  // namespace

Picture picture_of(const Diagram& diagram, const Language& language) {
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
    const Arrangement arranged = arrange(sizes, edges);

    Shape all{
        "g", {{"font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif"}, {"text-anchor", "middle"}}};
    for (std::size_t place = 0; place < edges.size(); ++place) {
        std::vector<Shape> shapes = road_shapes(diagram.roads[place], arranged.edges[place], diagram.one_way);
        shapes.push_back(cost_box_shape(arranged.labels[place]));
        shapes.push_back(costs[place].centred_at(arranged.labels[place].centre));
        all.children.push_back(group("way", place, std::move(shapes)));
    }
    for (std::size_t place = 0; place < villages.size(); ++place) {
        all.children.push_back(group("village", place, villages[place].shapes(arranged.nodes[place])));
    }
    return {arranged.size, arranged.nodes, std::move(all)};
}

}  // namespace warcast::drawing
