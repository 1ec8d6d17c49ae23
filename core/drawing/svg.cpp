#include <warcast/drawing/formats.hpp>
#include <warcast/drawing/picture.hpp>

namespace warcast::drawing {
namespace {

/// Escapes text that is already printable. XML has no way to write U+FFFE or U+FFFF.
std::string xml_escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        switch (c) {
        case '&':
            safe += "&amp;";
            break;
        case '<':
            safe += "&lt;";
            break;
        case '>':
            safe += "&gt;";
            break;
        case '"':
            safe += "&quot;";
            break;
        default:
            safe += c;
        }
        if (safe.ends_with("\uFFFE") || safe.ends_with("\uFFFF")) {
            safe.replace(safe.size() - 3, 3, "\uFFFD");
        }
    }
    return safe;
}

void append_xml(std::string& xml, const Shape& shape) {
    xml += "<" + shape.tag;
    for (const auto& [name, value] : shape.attributes) {
        xml += " " + name + "=\"" + xml_escaped(value) + "\"";
    }
    xml += shape.children.empty() ? ">" + xml_escaped(shape.text) : ">\n";
    for (const Shape& child : shape.children) {
        append_xml(xml, child);
    }
    xml += "</" + shape.tag + ">\n";
}

/// Writes rows of keys and words under a picture, and makes it larger to hold them.
class Legend {
public:
    explicit Legend(Picture& picture) : picture_(picture) {}

    void new_row() {
        pen_ = {margin, picture_.size.height + (line_height / 2)};
        picture_.size.height += line_height + 10;
    }

    void add_symbol(Allegiance side) {
        picture_.shapes.children.push_back(seal_shape(side, pen_ + Point{10, 0}, 10));
        pen_.x += 25;
    }

    void add_route() {
        const Curve line{pen_, pen_ + Point{15, 0}, pen_ + Point{30, 0}};
        for (Shape& shape : road_shapes({.marched = true}, line, {line.from, line.to}, false)) {
            picture_.shapes.children.push_back(std::move(shape));
        }
        pen_.x += 35;
    }

    void add_words(std::string words) {
        const Caption caption{Caption::Kind::detail, std::move(words)};
        picture_.shapes.children.push_back(caption.centred_at(pen_ + Point{caption.width() / 2, 0}));
        pen_.x += caption.width() + margin;
        picture_.size.width = std::max(picture_.size.width, std::ceil(pen_.x));
    }

private:
    static constexpr double margin = 14;

    Picture& picture_;
    Point pen_;
};

void add_legend(Picture& picture, const Diagram& diagram, const Language& language) {
    Legend legend(picture);
    legend.new_row();
    for (const Allegiance side : {Allegiance::own, Allegiance::ally, Allegiance::enemy}) {
        legend.add_symbol(side);
        legend.add_words(language(side_name(side)));
    }
    if (std::ranges::any_of(diagram.roads, &DrawnRoad::marched)) {
        legend.add_route();
        legend.add_words(language(msg("Route")));
    }
    legend.add_words(language(diagram.unit()));
    if (!diagram.left_out.empty()) {
        legend.new_row();
        legend.add_words(language(diagram.left_out));
    }
}

/// A picture that is legible on one A4 page takes no more when it is printed as it is.
double printed_scale(Size size) {
    constexpr Size within_margins{700, 1030};
    constexpr double least_legible = 0.7;
    const double scale = fit(size, within_margins);
    return scale < least_legible ? 1 : scale;
}

}  // namespace

std::string svg_of(const Diagram& diagram, const Language& language) {
    Picture picture = picture_of(diagram, language, a4_sheet);
    add_legend(picture, diagram, language);
    const std::string width = pixels(picture.size.width);
    const std::string height = pixels(picture.size.height);
    const Shape background{"rect", {{"width", width}, {"height", height}, {"fill", "#ffffff"}}};
    const double scale = printed_scale(picture.size);
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    append_xml(xml, {"svg",
                     {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"width", pixels(scale * picture.size.width)},
                      {"height", pixels(scale * picture.size.height)},
                      {"viewBox", "0 0 " + width + " " + height}},
                     {background, std::move(picture.shapes)}});
    return xml;
}

}  // namespace warcast::drawing
