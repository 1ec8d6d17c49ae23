#include "commands/never_begun.hpp"

namespace risk {

std::optional<Message> stop_before(const Setup& setup, const Territory& territory, Troops fighters) {
    const Tactics& tactics = setup.tactics;
    if (!tactics.breaks_off(territory.rules, {fighters, territory.defenders}, 0)) {
        return std::nullopt;
    }
    if (const Troops troops = fighters + tactics.reserve; tactics.stop_at && troops <= *tactics.stop_at) {
        return msg("--stop-at {} stops an army of {}, counting any reserve.",
                   std::to_string(*tactics.stop_at), troops);
    }
    return msg("--no-fewer-dice forbids rolling {} against {}.",
               hand_size(fighters, territory.rules.attack_dice),
               hand_size(territory.defenders, territory.rules.defence_dice));
}

void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters) {
    if (const auto reason = stop_before(setup, territory, fighters)) {
        throw Refusal(msg("the battle ends before it begins: {}", *reason));
    }
}

}  // namespace risk
