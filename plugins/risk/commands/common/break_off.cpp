#include "commands/common/break_off.hpp"

#include "rules/wave.hpp"

namespace risk {

std::optional<BreakOff> break_off(const Setup& setup, const Rules& rules, Forces forces, Troops waves) {
    const Tactics& tactics = setup.tactics;
    const auto stops = [&](const Tactics& rule) { return rule.breaks_off(rules, forces, waves); };
    if (!stops(tactics)) {
        return std::nullopt;
    }
    if (tactics.until && stops({.until = tactics.until})) {
        return BreakOff{"until", msg("The attack stops under --until {}: the defence is down to {}.",
                                     *tactics.until, plural("{} troop", "{} troops", forces.defenders))};
    }
    if (tactics.stop_at && stops({.stop_at = tactics.stop_at, .reserve = tactics.reserve})) {
        const Message troops = plural("{} troop", "{} troops", forces.attackers + tactics.reserve);
        return BreakOff{
            "stop_at",
            msg(tactics.reserve > 0
                    ? translatable("The attack stops under --stop-at {}: it is down to {} with the reserve.")
                    : translatable("The attack stops under --stop-at {}: it is down to {}."),
                *tactics.stop_at, troops)};
    }
    if (tactics.waves && stops({.waves = tactics.waves})) {
        return BreakOff{"waves", msg("The attack stops under --waves {}: no wave is left.", *tactics.waves)};
    }
    const HandSizes dice = full_hands(rules, forces);
    return BreakOff{
        "no_fewer_dice",
        msg(setup.players.named(Side::defender)
                ? translatable("The attack stops under --no-fewer-dice: it would roll {}, and {defender} {}.")
                : translatable(
                      "The attack stops under --no-fewer-dice: it would roll {} to the defender's {}."),
            plural("{} die", "{} dice", dice.attack), dice.defence)};
}

void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters) {
    const Setup unnamed{.tactics = setup.tactics};
    if (const auto cause = break_off(unnamed, territory.rules, {fighters, territory.defenders}, 0)) {
        throw Refusal(msg("the battle ends before it begins. {}", cause->text));
    }
}

}  // namespace risk
