#include "commands/battle/dice.hpp"

#include <string>
#include <utility>

namespace risk {

Dice::Dice(const Session& session, const Rules& rules, std::string_view typed)
    : generator_([&session](int sides) {
          return static_cast<int>(session.roll(static_cast<std::uint64_t>(sides)));
      }),
      rules_(rules),
      typed_(split_dice(typed)) {}

int Dice::next_typed(Side side, int die) const {
    const int sides = rules_.sides(side, die);
    try {
        return parse_die(typed_[rolled_], side, sides);
    } catch (const Refusal&) {
        if (!rules_.sides(side).mixed()) {
            throw;
        }
        throw Refusal(msg(side == Side::attacker
                              ? translatable("{} is no roll of the attacker's die {}, which shows 1 to {}")
                              : translatable("{} is no roll of the defender's die {}, which shows 1 to {}"),
                          in_quotes(typed_[rolled_]), die + 1, sides));
    }
}

Hand Dice::hand(Side side, int dice) {
    Hand rolled;
    rolled.reserve(static_cast<std::size_t>(dice));
    for (int die = 0; die < dice; ++die, ++rolled_) {
        rolled.push_back(rolled_ < typed_.size() ? next_typed(side, die)
                                                 : generator_(rules_.sides(side, die)));
    }
    return rolled;
}

Roll Dice::roll(HandSizes sizes) {
    Hand defence = hand(Side::defender, sizes.defence);
    Hand attack = hand(Side::attacker, sizes.attack);
    return {std::move(attack), std::move(defence)};
}

void Dice::check(Forces start, const Tactics& tactics) const {
    // The rehearsal must leave the host's generator alone.
    Dice rehearsal = *this;
    rehearsal.generator_ = [](int /*sides*/) { return 1; };
    Forces forces = start;
    for (Troops waves = 0; rehearsal.rolled_ < typed_.size(); ++waves) {
        if (forces.decided() || tactics.breaks_off(rules_, forces, waves)) {
            throw Refusal(msg("too many dice: the battle ends after {}, with {} left over from {} on",
                              plural("{} roll", "{} rolls", rehearsal.rolled_),
                              std::to_string(typed_.size() - rehearsal.rolled_),
                              in_quotes(typed_[rehearsal.rolled_])));
        }
        forces = forces - resolve(rules_, rehearsal.roll(full_hands(rules_, forces))).losses;
    }
}

}  // namespace risk
