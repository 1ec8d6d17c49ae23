#include <warcast/battle/skirmish_words.hpp>

#include "commands/campaign/battle_view.hpp"
#include "commands/campaign/odds_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/context.hpp"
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

Exit battle(Context& context) {
    const Skirmish skirmish = skirmish_of(context);
    notice_idle_settings(context, {skirmish.race, skirmish.enemy_race});
    Sink& out = context.out();
    if (wants_odds(context)) {
        const service::BattleOdds odds = service::battle_odds(skirmish, context.environment());
        context.json() ? out.write_line(dump(battle_odds_json(odds))) : print_battle_odds(out, odds);
        return Exit::answered;
    }
    Narrator narrator(out, Detail::none(), {rules_words(skirmish), context.roster().overrides()});
    const service::BattleReport report = service::battle(
        skirmish, context.environment(context.json() ? nullptr : &narrator), seed_of(context.arguments));
    context.take(report.receipt);
    context.json() ? out.write_line(dump(battle_json(report))) : print_battle_end(out, report);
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
