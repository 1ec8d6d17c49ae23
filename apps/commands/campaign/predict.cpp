#include <warcast/base/text.hpp>
#include <warcast/campaign/rules_words.hpp>

#include "commands/campaign/odds_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/map_input.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "render/narrator.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

Message rules_line(const Arguments& arguments) {
    return rules_words(rules_of(arguments), arguments.has("--via") ? route_by_hand : "");
}

/// Among several maps, a setting may well be meant for only some.
void notice_settings_off_the_map(Context& context, const LoadedMap& map) {
    if (context.arguments.values("MAP").size() == 1) {
        notice_idle_settings(context, map.input().map.races());
    }
}

/// Gives JSON, CSV or a table, with a row for each map.
template <class Answer>
Exit answer_in_rows(Context& context, const std::function<Answer(const std::string&)>& answer,
                    const MapViews<Answer>& views) {
    const auto answer_with_hint = [&](const std::string& path) {
        Answer found = answer(path);
        if (found.premises.needs_two_way_roads) {
            context.voice.note(
                msg("{}: no route leads to the destination. {}", printable(path), looked_up(two_way_hint)));
        }
        return found;
    };
    Sink& out = context.out();
    if (const auto paths = context.arguments.values("MAP"); paths.size() == 1 && context.json()) {
        out.write_line(dump(views.json({paths[0], answer_with_hint(paths[0])})));
        return Exit::answered;
    }
    return print_rows(context, answer_each_map<Answer>(context, answer_with_hint), views,
                      rules_line(context.arguments));
}

Exit predict_odds(Context& context, const Rules& rules, bool in_full) {
    const auto odds_of_map = [&](const std::string& path) {
        const LoadedMap map(context, path, rules);
        notice_settings_off_the_map(context, map);
        return service::march_odds({map.input(), rules, context.arguments.list("--via")},
                                   context.environment());
    };
    if (!in_full) {
        return answer_in_rows<service::MarchOdds>(
            context, odds_of_map, {march_odds_json, print_odds_of_maps, print_odds_of_maps_csv});
    }
    print_march_odds(context.out(), odds_of_map(*context.arguments.value("MAP")));
    return Exit::answered;
}

Exit predict_runs(Context& context, const Rules& rules, bool in_full) {
    const std::uint64_t seed = seed_of(context.arguments);
    const auto predict_map = [&](const std::string& path, Subscriber* audience = nullptr) {
        const LoadedMap map(context, path, rules);
        notice_settings_off_the_map(context, map);
        service::Prediction prediction = service::predict(
            {map.input(), rules, context.arguments.list("--via"), seed}, context.environment(audience));
        context.take(prediction.receipt);
        return prediction;
    };
    if (!in_full) {
        return answer_in_rows<service::Prediction>(
            context, predict_map, {prediction_json, print_predictions, print_predictions_csv});
    }
    const std::string path = *context.arguments.value("MAP");
    Sink& out = context.out();
    Narrator narrator(out, Detail::none(), {rules_line(context.arguments), context.roster().overrides()});
    print_prediction_end(out, predict_map(path, &narrator),
                         "warcast plan " + shell_path(path) + rule_flags_as_typed(context.arguments));
    return Exit::answered;
}

Exit predict(Context& context) {
    const Rules rules = rules_of(context.arguments);
    notice_moot_rules(context);
    const bool in_full = !context.csv() && !context.json() && context.arguments.values("MAP").size() == 1;
    return wants_odds(context) ? predict_odds(context, rules, in_full)
                               : predict_runs(context, rules, in_full);
}

}  // namespace

Command predict_command() {
    return {.name = "predict",
            .summary = translatable("March a map's army to its destination, and say how it ends"),
            .example = "warcast predict reconquest.txt\nwarcast predict homework/*.txt --csv",
            .options = with_rule_options(
                {maps_argument(),
                 csv_option(),
                 {.name = "--via", .value = "1,2,4", .help = translatable("Take this whole route")},
                 seed_option(),
                 odds_option()}),
            .run = predict,
            .records = true};
}

}  // namespace warcast::app
