#include "rules/wave.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace risk {

Hand arrange(const Rules& rules, Side side, Hand rolled) {
    std::sort(rolled.begin(), rolled.end(), std::greater());
    const Modifiers added = rules.modifiers(side);
    if (added == Modifiers{}) {
        return rolled;
    }
    rolled.front() += added.highest;
    rolled.back() += added.lowest;
    const int most = rules.sides(side).most();
    for (int& die : rolled) {
        die = std::clamp(die + added.all, 1, most);
    }
    std::sort(rolled.begin(), rolled.end(), std::greater());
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
