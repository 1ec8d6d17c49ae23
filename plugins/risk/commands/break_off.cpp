#include "commands/break_off.hpp"

#include "commands/dice.hpp"
#include "commands/words.hpp"

namespace risk {

std::optional<BreakOff> break_off(const Tactics& tactics, const Rules& rules, Forces forces, Troops waves) {
    const auto stops = [&](const Tactics& rule) { return rule.breaks_off(rules, forces, waves); };
    if (!stops(tactics)) {
        return std::nullopt;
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
    return BreakOff{"no_fewer_dice",
                    msg("The attack stops under --no-fewer-dice: it would roll {} to the defender's {}.",
                        plural("{} die", "{} dice", dice.attack), dice.defence)};
}

void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters) {
    if (const auto cause = break_off(setup.tactics, territory.rules, {fighters, territory.defenders}, 0)) {
        throw Refusal(msg("the battle ends before it begins. {}", cause->text));
    }
}

}  // namespace risk
