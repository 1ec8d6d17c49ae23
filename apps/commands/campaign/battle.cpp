#include <warcast/battle/skirmish_words.hpp>
#include <warcast/db/run_of.hpp>

#include "commands/campaign/odds_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/context.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/narrator.hpp"

namespace warcast::app {
namespace {

Skirmish skirmish_of(const Context& context) {
    const Arguments& arguments = context.arguments;
    return {.count = *arguments.integer("COUNT", 1, limits::warriors),
            .race = *arguments.value("RACE"),
            .enemy_count = *arguments.integer("ENEMY_COUNT", 1, limits::warriors),
            .enemy_race = *arguments.value("ENEMY_RACE"),
            .rests = rests_of(arguments),
            .distance = distance_of(arguments),
            .rules = battle_rules_of(context)};
}

void give_battle_odds(Context& context, const Skirmish& skirmish) {
    const Roster& roster = context.roster();
    const Odds odds = odds_of(skirmish, roster, {.progress = context.progress()});
    if (context.json()) {
        context.out().write_line(dump(battle_odds_json(skirmish, odds, roster.overrides())));
    } else {
        print_battle_odds(context.out(), skirmish, odds, roster.overrides());
    }
}

void fight_once(Context& context, const Skirmish& skirmish) {
    const Roster& roster = context.roster();
    Sink& out = context.out();
    Narrator narrator(out, Detail::none(), {rules_words(skirmish), roster.overrides()});
    const Environment environment = context.environment(context.json() ? nullptr : &narrator);
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
    const std::uint64_t seed = seed_of(context.arguments);
    SeededDice dice(seed);
    const SkirmishResult result = fight(skirmish, roster, recording.bus(), meter, &dice);

    db::Run run = db::run_of(skirmish, roster, result);
    run.seed = dice.rolls() > 0 ? std::optional(seed) : std::nullopt;
    const Receipt receipt = recording.commit(run);
    context.take(receipt);
    if (!context.json()) {
        print_luck(out, run.seed);
        return print_receipt(out, receipt);
    }
    Json json{{"outcome", name_of(result.outcome)},
              {"survivors", result.survivors},
              {"enemy_survivors", result.enemy_survivors},
              {"turns", result.turns},
              {"run", receipt.run},
              {"overrides", roster.overrides()},
              {"rules", rules_words(skirmish).english()}};
    add_seed(json, run.seed);
    out.write_line(dump(json));
}

Exit battle(Context& context) {
    Skirmish skirmish = skirmish_of(context);
    notice_idle_settings(context, {skirmish.race, skirmish.enemy_race});
    const bool odds = wants_odds(context);
    skirmish.race = context.roster().race(skirmish.race).name();
    skirmish.enemy_race = context.roster().race(skirmish.enemy_race).name();
    odds ? give_battle_odds(context, skirmish) : fight_once(context, skirmish);
    return Exit::answered;
}

}  // namespace

Command battle_command() {
    return {
        .name = "battle",
        .summary = translatable("Fight one battle between two armies"),
        .example =
            "warcast battle 100 Wrives 90 Radaiteran\nwarcast battle 50 Reralopes 50 Nortaichian --rests "
            "1 --distance 20",
        .options = {{.name = "COUNT", .help = translatable("Our warriors, who move first"), .required = true},
                    {.name = "RACE", .help = translatable("Our race"), .required = true},
                    {.name = "ENEMY_COUNT", .help = translatable("Their warriors"), .required = true},
                    {.name = "ENEMY_RACE", .help = translatable("Their race"), .required = true},
                    rests_option(),
                    distance_option(),
                    rule_option(),
                    seed_option(),
                    odds_option()},
        .run = battle,
        .records = true};
}

}  // namespace warcast::app
