#include <fmt/format.h>

#include <warcast/drawing/formats.hpp>
#include <warcast/drawing/shapes.hpp>

namespace warcast::drawing {
namespace {

/// The lines that are not empty, as a quoted label. In one, Graphviz reads both escapes and HTML's entities.
std::string dot_label(const std::vector<Message>& lines, const Language& language) {
    std::string label;
    for (const Message& line : lines) {
        label += label.empty() || line.empty() ? "" : "\\n";
        for (const char c : language(line)) {
            label += c == '"' || c == '\\' ? "\\" : "";
            label += c;
            label += c == '&' ? "amp;" : "";
        }
    }
    return '"' + label + '"';
}

}  // namespace

std::string dot_of(const Diagram& diagram, const Language& language) {
    std::string dot = fmt::format(
        "{} map {{\n"
        "  graph [rankdir=LR, fontname=Helvetica, label={}];\n"
        "  node [shape=box, style=rounded, fontname=Helvetica];\n"
        "  edge [fontname=Helvetica];\n",
        diagram.one_way ? "digraph" : "graph", dot_label({diagram.unit(), diagram.left_out}, language));
    for (std::size_t place = 0; place < diagram.villages.size(); ++place) {
        const DrawnVillage& village = diagram.villages[place];
        const Message role = diagram.role(place);
        std::vector<Message> lines = diagram.garrison(place);
        lines.insert(lines.begin(), {role, village.name});
        lines.push_back(side_name(village.facts.side));
        const std::string label = dot_label(lines, language);
        dot += fmt::format("  v{} [label={}, color=\"{}\"{}];\n", place, label, colour_of(village.facts.side),
                           role.empty() ? "" : ", penwidth=3");
    }
    for (const DrawnRoad& road : diagram.roads) {
        dot += fmt::format("  v{} {} v{} [label={}{}];\n", road.from, diagram.one_way ? "->" : "--", road.to,
                           dot_label({road.label()}, language), road.marched ? ", penwidth=4" : "");
    }
    return dot + "}\n";
}

}  // namespace warcast::drawing
