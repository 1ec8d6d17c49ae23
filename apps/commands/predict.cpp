#include <warcast/campaign/rules_words.hpp>

#include "cli/campaigns.hpp"
#include "cli/rule_options.hpp"
#include "commands/commands.hpp"
#include "views/lines.hpp"
#include "views/narrator.hpp"
#include "views/shell.hpp"
#include "views/table.hpp"

namespace warcast::cli {
namespace {

service::Prediction predict_map(Context& context, const std::string& path, const Rules& rules,
                                Subscriber* audience) {
    const LoadedMap map(context, path, rules);
    service::Prediction prediction = service::predict({map.input(), rules, context.arguments.list("--via")},
                                                      context.environment(audience));
    context.take(prediction.receipt);
    if (audience == nullptr && prediction.premises.needs_two_way_roads) {
        log::notice(
            msg("{}: no route leads to the destination. {}", printable(path), looked_up(two_way_hint)));
    }
    return prediction;
}

Exit predict(Context& context) {
    const Rules rules = rules_of(context.arguments);
    const Message rules_line = rules_words(rules, context.arguments.has("--via") ? route_by_hand : "");
    const std::vector<std::string> paths = context.arguments.values("MAP");
    const bool csv = context.csv();
    Sink& out = context.out();

    if (paths.size() == 1 && context.json()) {
        out.write_line(dump(prediction_json({paths[0], predict_map(context, paths[0], rules, nullptr)})));
        return Exit::answered;
    }
    if (paths.size() == 1 && !csv) {
        Narrator narrator(out, Detail::none(), {rules_line, context.roster().overrides()});
        print_prediction_end(out, predict_map(context, paths[0], rules, &narrator),
                             "warcast plan " + shell_path(paths[0]) + rule_flags_as_typed(context.arguments));
        return Exit::answered;
    }

    const auto rows = answer_each_map<service::Prediction>(
        context, [&](const std::string& path) { return predict_map(context, path, rules, nullptr); });
    if (context.json()) {
        out.write_line(dump(json_array(rows, prediction_json)));
    } else if (csv) {
        print_predictions_csv(out, rows);
    } else {
        print_predictions(out, rows);
        print_rules(out, rules_line, context.roster().overrides());
    }
    return std::ranges::all_of(rows, [](const PredictionRow& row) { return row.answer.has_value(); })
               ? Exit::answered
               : Exit::bad_input;
}

}  // namespace

Command predict_command() {
    return {.name = "predict",
            .summary = translatable("March a map's army to its destination, and say how it ends"),
            .example = "warcast predict reconquest.txt\nwarcast predict homework/*.txt --csv",
            .options = with_rule_options(
                {{.name = "MAP",
                  .help = translatable("A map file, or - for standard input; several give a table"),
                  .required = true,
                  .list = true},
                 {.name = "--csv", .help = translatable("Give the table as CSV")},
                 {.name = "--via", .value = "1,2,4", .help = translatable("Take this whole route")}}),
            .run = predict};
}

}  // namespace warcast::cli
