#include <warcast/army/lineup_json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/campaign/rules_words.hpp>
#include <warcast/db/run_of.hpp>
#include <warcast/events/words.hpp>

#include "commands/campaign/odds_view.hpp"
#include "commands/campaign/order_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/listening.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/narrator.hpp"
#include "render/plan_words.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

const char* route_origin(const Context& context) {
    return context.arguments.has("--via") ? route_by_hand : "";
}

Route route_for(Context& context, const Map& map, const Rules& rules) {
    // Among several maps, a setting may well be meant for only some.
    if (context.arguments.values("MAP").size() == 1) {
        notice_idle_settings(context, map.races());
    }
    const auto via = context.arguments.list("--via");
    return via ? route_via(map, rules, *via) : choose_route(map, rules);
}

/// A map, the route that the army is to take over it, and the order of its squads.
struct Mission {
    Mission(Context& context, const std::string& path, const Rules& rules)
        : loaded(context, path, rules),
          route(route_for(context, loaded.map(), rules)),
          campaign(loaded.map(), context.roster(), rules),
          premises(loaded, rules, context.roster(), route, route_origin(context)) {
        if (context.arguments.has("--best-order")) {
            ordered = best_order(campaign, route, context.workers());
        }
    }

    [[nodiscard]] SquadOrder order() const { return ordered ? ordered->best.order : SquadOrder(); }
    [[nodiscard]] Army army() const { return campaign.army(order()); }

    LoadedMap loaded;
    Route route;
    Campaign campaign;
    Premises premises;
    std::optional<BestOrder> ordered;
};

struct Prediction {
    MarchResult march;
    Receipt receipt;
    std::optional<std::uint64_t> seed;  ///< set if a race rolled
};

Prediction march_once(Context& context, const Mission& mission, std::uint64_t seed, Subscriber* audience) {
    const Map& map = mission.loaded.map();
    const Environment environment = context.environment(audience);
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    SeededDice dice(seed);
    Prediction prediction{mission.campaign.with_dice(dice).march(
        mission.army(), mission.route, recording.bus(), meter, route_origin(context))};
    if (dice.rolls() > 0) {
        prediction.seed = seed;
    }
    if (environment.log || environment.listen) {
        const db::CampaignInput input{.rules = mission.campaign.rules(),
                                      .route_given = context.arguments.has("--via"),
                                      .order = mission.order()};
        db::Run run = db::run_of(mission.loaded.file(), map, environment.roster, input, prediction.march);
        run.seed = prediction.seed;
        prediction.receipt = recording.commit(run, &mission.loaded.file());
        context.take(prediction.receipt);
    }
    return prediction;
}

MarchOdds odds_of_mission(const Context& context, const Mission& mission) {
    MarchOdds march{mission.loaded.map(), mission.premises, mission.route};
    if (!mission.route.empty()) {
        march.odds =
            odds_of(mission.campaign, mission.army(), mission.route, {.progress = context.progress()});
    }
    return march;
}

void print_ways_to_win(Context& context, const std::string& path, const Mission& mission) {
    const Map& map = mission.loaded.map();
    context.out().line(msg("`{}` looks for the cheapest way to win.",
                           "warcast plan " + shell_path(path) + rule_flags_as_typed(context.arguments)));
    if (!mission.ordered && map.is_mixed(map.start()) &&
        map.squads(map.start()).size() <= BestOrder::most_squads) {
        context.out().line(msg("--best-order tries the other orders of our squads."));
    }
}

void print_mission_odds(Context& context, const Mission& mission) {
    if (mission.ordered) {
        context.out().line(msg("Our line, front first: {}", lineup_words(mission.army().lineup())));
    }
    print_march_odds(context.out(), odds_of_mission(context, mission));
}

void narrate_march(Context& context, const std::string& path, const Mission& mission, std::uint64_t seed) {
    Sink& out = context.out();
    Narrator narrator(out, Detail::none(), {mission.premises.rules, mission.premises.overrides});
    const Prediction prediction = march_once(context, mission, seed, &narrator);
    print_route(out, ids_of(mission.loaded.map(), mission.route));
    if (const Outcome outcome = prediction.march.outcome;
        outcome == Outcome::defeat || outcome == Outcome::stalemate) {
        print_ways_to_win(context, path, mission);
    } else if (mission.premises.needs_two_way_roads) {
        out.line(looked_up(two_way_hint));
    }
    print_luck(out, prediction.seed);
    print_receipt(out, prediction.receipt);
}

MapTable prediction_table() {
    return {.status_field = "outcome",
            .text = {.columns = {msg("Map"), msg("Outcome"), msg("Survivors"), msg("Days"), msg("Run"),
                                 msg("Route, or fault")}},
            .csv_columns = {"map", "outcome", "survivors", "days", "run", "route", "error", "rules",
                            "overrides", "warnings"}};
}

MapRow prediction_row(const std::string& path, const Mission& mission, const Prediction& prediction) {
    const auto& [march, receipt, seed] = prediction;
    const Map& map = mission.loaded.map();
    Json json{{"map", path}};
    json.update(march_json(map, march));
    json.update(mission.premises.json(receipt.run));
    json["squads"] = march.squads;
    add_seed(json, seed);
    add_listeners(json, receipt);
    const Message outcome = word_of(march.outcome);
    return {std::move(json),
            {seed ? verbatim("{}*", outcome) : outcome, march.survivors, or_blank<TextCell>(march.days),
             or_blank<TextCell>(receipt.run), route_words(ids_of(map, march.route))},
            mission.premises.warnings,
            seed};
}

Exit predict(Context& context) {
    const Rules rules = rules_of(context.arguments);
    notice_moot_rules(context);
    const bool csv = context.csv();
    const bool odds = wants_odds(context);
    const std::uint64_t seed = odds ? 0 : seed_of(context.arguments);
    const auto row_of = [&](const std::string& path) {
        const Mission mission(context, path, rules);
        MapRow row = odds ? march_odds_row(path, odds_of_mission(context, mission))
                          : prediction_row(path, mission, march_once(context, mission, seed, nullptr));
        add_order(row, mission.ordered);
        if (mission.premises.needs_two_way_roads) {
            context.voice.note(
                msg("{}: no route leads to the destination. {}", printable(path), looked_up(two_way_hint)));
        }
        return row;
    };

    const std::vector<std::string> paths = context.arguments.values("MAP");
    if (csv || paths.size() > 1) {
        MapTable table = odds ? march_odds_table() : prediction_table();
        if (context.arguments.has("--best-order")) {
            add_order_column(table);
        }
        return answer_each_map(context, std::move(table), rules_words(rules, route_origin(context)), row_of);
    }
    if (context.json()) {
        context.out().write_line(dump(row_of(paths[0]).json));
        return Exit::answered;
    }
    const Mission mission(context, paths[0], rules);
    print_best_order(context.out(), mission.ordered);
    odds ? print_mission_odds(context, mission) : narrate_march(context, paths[0], mission, seed);
    return Exit::answered;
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
                 odds_option(),
                 best_order_option()}),
            .run = predict,
            .records = true};
}

}  // namespace warcast::app
