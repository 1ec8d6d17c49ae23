#include <warcast/base/json.hpp>
#include <warcast/drawing/diagram.hpp>
#include <warcast/drawing/formats.hpp>

#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/map_input.hpp"
#include "commands/common/output_file.hpp"
#include "commands/common/rule_options.hpp"

namespace warcast::app {
namespace {

std::vector<Option> draw_options() {
    std::vector<Option> options = with_rule_options(
        {map_argument(),
         {.name = "-o",
          .value = "FILE",
          .help = translatable("The .svg or .dot file to write, or - for SVG on standard output"),
          .required = true,
          .alias = "--output"}});
    *std::ranges::find(options, "--route", &Option::name) = {
        .name = "--route",
        .value = "[KIND]",
        .help = translatable("Mark the route: shortest (the default) or fastest")};
    return options;
}

Exit draw_map(Context& context) {
    const std::string file = *context.arguments.value("-o");
    const OutputFile output(context.host, file, context.settings.log_path(context.arguments),
                            OutputFile::Content::drawing);
    if (context.json()) {
        output.refuse_beside_json();
    }

    const Rules rules = rules_of(context.arguments);
    const LoadedMap loaded(context, *context.arguments.value("MAP"), rules);
    const Map& map = loaded.map();
    if (output.looks_like(loaded.file())) {
        throw InputError(msg("{} looks like the map itself: give the drawing another name", quote(file)));
    }
    const bool show_route = context.arguments.has("--route");
    const Route route = show_route ? choose_route(map, rules) : Route();
    const drawing::Diagram diagram = drawing::diagram_of(
        map, rules, {.taken = route, .roads_marched = route.empty() ? 0 : route.size() - 1});
    notice_rules_not_drawn(context, map);
    if (show_route && route.empty()) {
        context.voice.warn(msg("no route leads to the destination, so none is marked"));
    }

    Sink& out = context.out();
    const bool as_dot = output.names_a_dot_file();
    const std::string text = (as_dot ? drawing::dot_of : drawing::svg_of)(diagram, out.language());
    output.write(text, out);
    if (context.json()) {
        out.write_line(dump({{"map", loaded.file().name},
                             {"file", file},
                             {"format", as_dot ? "dot" : "svg"},
                             {"bytes", text.size()},
                             {"villages", diagram.villages.size()},
                             {"roads", diagram.roads.size()},
                             {"whole", diagram.left_out.empty()},
                             {"route", show_route ? Json(ids_of(map, route)) : Json()}}));
    } else if (!output.is_standard_output()) {
        out.line(msg("Drew {} and {} in {}.", plural("{} village", "{} villages", diagram.villages.size()),
                     plural("{} road", "{} roads", diagram.roads.size()), file));
        if (!diagram.left_out.empty()) {
            out.line(diagram.left_out, Style::doubtful);
        }
    }
    return Exit::answered;
}

}  // namespace

Command draw_command() {
    return {
        .name = "draw",
        .summary = translatable("Draw a map as a picture, with or without its route"),
        .example = "warcast draw reconquest.txt -o exam.svg\nwarcast draw reconquest.txt --route -o key.svg",
        .options = draw_options(),
        .run = draw_map,
        .optional_values = {{"--route", {"shortest", "fastest"}}}};
}

}  // namespace warcast::app
