#include <fmt/format.h>

#include <warcast/base/json.hpp>
#include <warcast/battle/skirmish.hpp>
#include <warcast/events/describe.hpp>

#include "cli/campaigns.hpp"
#include "cli/recording.hpp"
#include "commands/commands.hpp"
#include "views/narrator.hpp"

namespace warcast::cli {
namespace {

Skirmish skirmish_of(Context& context) {
    const Arguments& arguments = context.arguments;
    return {.count = *arguments.integer("COUNT", 1, limits::warriors),
            .race = context.roster().race(*arguments.value("RACE")).name(),
            .enemy_count = *arguments.integer("ENEMY_COUNT", 1, limits::warriors),
            .enemy_race = context.roster().race(*arguments.value("ENEMY_RACE")).name(),
            .rests = arguments.integer("--rests", 0, limits::rests).value_or(0),
            .distance = distance_of(arguments)};
}

Exit battle(Context& context) {
    const Skirmish skirmish = skirmish_of(context);
    EventBus bus;
    Recording recording(context, bus);
    Narrator narrator(Detail::none(), context.arguments.values("--set"));
    if (!context.json()) {
        bus.subscribe(narrator);
    }
    Meter meter(limits::turns, show_progress);
    const SkirmishResult result = fight(skirmish, context.roster(), bus, meter);

    const Summary summary{fmt::format("{} {} against {} {}", grouped(skirmish.count), skirmish.race,
                                      grouped(skirmish.enemy_count), skirmish.enemy_race),
                          std::string(name_of(result.outcome)),
                          describe(event::BattleEnd{1, "", result.outcome, result.survivors,
                                                    result.enemy_survivors, result.turns})};
    const auto run = recording.commit({.command = "battle", .input = skirmish, .summary = summary},
                                      {skirmish.race, skirmish.enemy_race});
    if (context.json()) {
        print_line(dump({{"outcome", name_of(result.outcome)},
                         {"survivors", result.survivors},
                         {"enemy_survivors", result.enemy_survivors},
                         {"turns", result.turns},
                         {"run", run},
                         {"overrides", context.arguments.values("--set")}}));
    } else {
        print_receipt(run);
    }
    return Exit::answered;
}

}  // namespace

Command battle_command() {
    return {.name = "battle",
            .summary = "Fight one battle between two armies",
            .example =
                "warcast battle 100 Wrives 90 Radaiteran\nwarcast battle 50 Reralopes 50 Nortaichian --rests "
                "1 --distance 20",
            .options = {{.name = "COUNT", .help = "Our warriors, who move first", .required = true},
                        {.name = "RACE", .help = "Our race", .required = true},
                        {.name = "ENEMY_COUNT", .help = "Their warriors", .required = true},
                        {.name = "ENEMY_RACE", .help = "Their race", .required = true},
                        {.name = "--rests", .value = "N", .help = "Our army rests N times first"},
                        distance_option()},
            .run = battle};
}

}  // namespace warcast::cli
