#include "rules/wave.hpp"

#include <functional>
#include <utility>

namespace risk {

Hand arrange(const Rules& rules, Side side, Hand rolled) {
    std::sort(rolled.begin(), rolled.end(), std::greater());
    if (side == Side::defender) {
        rolled.front() += rules.defence_highest;
        for (int& die : rolled) {
            die = std::clamp(die + rules.defence_all, 1, rules.defence_sides);
        }
        std::sort(rolled.begin(), rolled.end(), std::greater());
    }
    return rolled;
}

Wave resolve(const Rules& rules, const Roll& roll) {
    Wave wave{arrange(rules, Side::attacker, roll.attack), arrange(rules, Side::defender, roll.defence)};
    for (std::size_t pair = 0; pair < std::min(wave.attack.size(), wave.defence.size()); ++pair) {
        ++(attacker_loses(rules, wave.attack[pair], wave.defence[pair]) ? wave.losses.attackers
                                                                        : wave.losses.defenders);
    }
    return wave;
}

}  // namespace risk
