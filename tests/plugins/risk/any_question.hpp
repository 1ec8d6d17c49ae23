// Random questions for the searches: small, and often with dice under which more troops do worse.
#pragma once

#include <algorithm>
#include <vector>

#include "generators.hpp"
#include "odds/assault/assault.hpp"

namespace risk::testing {

inline Stacks any_stacks(std::size_t most_stacks, Troops most_troops) {
    Stacks stacks(any<std::size_t>(1, most_stacks));
    std::ranges::generate(stacks, [&] { return any<Troops>(1, most_troops); });
    return stacks;
}

struct Question {
    Mode mode = any(0, 3) == 0 ? Mode::balanced : Mode::true_dice;
    Tactics tactics{.reserve = any<Troops>(0, 1)};

    Question() {
        const auto sometimes = [](Troops most) {
            return any(0, 2) == 0 ? std::optional(any<Troops>(1, most)) : std::nullopt;
        };
        tactics.move_in = sometimes(5);
        if (mode == Mode::true_dice) {
            tactics.stop_at = sometimes(4);
            tactics.waves = sometimes(8);
            tactics.no_fewer_dice = any(0, 3) == 0;
        }
    }

    static std::vector<Territory> chain() {
        std::vector<Territory> territories(any<std::size_t>(1, 3));
        for (Territory& territory : territories) {
            territory = {any<Troops>(1, 4), any_odd_rules(), any<Troops>(1, 3)};
        }
        return territories;
    }
};

}  // namespace risk::testing
