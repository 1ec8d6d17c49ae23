#include <warcast/army/lineup_json.hpp>
#include <warcast/battle/skirmish_words.hpp>
#include <warcast/db/run_of.hpp>

#include "commands/campaign/armies.hpp"
#include "commands/campaign/odds_view.hpp"
#include "commands/campaign/order_view.hpp"
#include "commands/commands.hpp"
#include "commands/common/idle_flags.hpp"
#include "commands/common/rule_options.hpp"
#include "engine/chance_options.hpp"
#include "engine/context.hpp"
#include "engine/listening.hpp"
#include "render/chance.hpp"
#include "render/lines.hpp"
#include "render/narrator.hpp"

namespace warcast::app {
namespace {

void give_battle_odds(Context& context, const Skirmish& skirmish, const std::optional<BestOrder>& ordered) {
    const Roster& roster = context.roster();
    const Odds odds = odds_of(skirmish, roster, {.progress = context.progress()});
    if (context.json()) {
        Json json = battle_odds_json(skirmish, odds, roster.overrides());
        add_order(json, ordered);
        context.out().write_line(dump(json));
    } else {
        print_battle_odds(context.out(), skirmish, odds, roster.overrides());
    }
}

void fight_once(Context& context, const Skirmish& skirmish, std::uint64_t seed,
                const std::optional<BestOrder>& ordered) {
    const Roster& roster = context.roster();
    Sink& out = context.out();
    Narrator narrator(out, Detail::none(), {rules_words(skirmish), roster.overrides()});
    const Environment environment = context.environment(context.json() ? nullptr : &narrator);
    Recording recording(environment);
    Meter meter(limits::turns, environment.progress);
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
              {"rules", rules_words(skirmish).english()},
              {"squads", result.squads},
              {"enemy_squads", result.enemy_squads}};
    add_order(json, ordered);
    add_seed(json, run.seed);
    add_listeners(json, receipt);
    out.write_line(dump(json));
}

Exit battle(Context& context) {
    const Arguments& arguments = context.arguments;
    const auto [ours, theirs] = armies_of(context);
    Skirmish skirmish{
        .rests = rests_of(arguments), .distance = distance_of(arguments), .rules = battle_rules_of(context)};
    skirmish = skirmish.between(ours, theirs);
    notice_idle_settings(context, races_in(skirmish));
    const bool odds = wants_odds(context);
    const std::uint64_t seed = odds ? 0 : seed_of(arguments);

    std::optional<BestOrder> ordered;
    if (arguments.has("--best-order")) {
        ordered = best_order(ours, skirmish, context.roster(), context.workers());
        skirmish = skirmish.between(in_order(ours, ordered->best.order), theirs);
    }
    if (!context.json()) {
        print_best_order(context.out(), ordered);
    }
    odds ? give_battle_odds(context, skirmish, ordered) : fight_once(context, skirmish, seed, ordered);
    return Exit::answered;
}

}  // namespace

Command battle_command() {
    return {.name = "battle",
            .summary = translatable("Fight one battle between two armies"),
            .example =
                "warcast battle 100 Wrives 90 Radaiteran\n"
                "warcast battle 50 Reralopes 50 Nortaichian --rests 1 --distance 20\n"
                "warcast battle 20 Wrives + 30 Reralopes vs 40 Nortaichian + 5 Radaiteran",
            .options = {armies_argument(), rests_option(), distance_option(), rule_option(), seed_option(),
                        odds_option(), best_order_option()},
            .run = battle,
            .records = true};
}

}  // namespace warcast::app
