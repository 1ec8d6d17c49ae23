#include "commands/dice.hpp"

#include <utility>

#include "commands/words.hpp"

namespace risk {

Dice::Dice(const Session& session, const Rules& rules, std::string_view typed)
    : generator_([&session](int sides) {
          return static_cast<int>(session.roll(static_cast<std::uint64_t>(sides)));
      }),
      rules_(rules),
      typed_(split_dice(typed)) {}

Hand Dice::hand(Side side, int dice, int sides) {
    Hand rolled(static_cast<std::size_t>(dice));
    for (int& die : rolled) {
        die = rolled_ < typed_.size() ? parse_die(typed_[rolled_], side, sides) : generator_(sides);
        ++rolled_;
    }
    return rolled;
}

Roll Dice::roll(Forces forces) {
    Hand defence =
        hand(Side::defender, hand_size(forces.defenders, rules_.defence_dice), rules_.defence_sides.most());
    Hand attack =
        hand(Side::attacker, hand_size(forces.attackers, rules_.attack_dice), rules_.attack_sides.most());
    return {std::move(attack), std::move(defence)};
}

void Dice::check(Forces start) const {
    // The rehearsal must leave the host's generator alone.
    Dice rehearsal = *this;
    rehearsal.generator_ = [](int /*sides*/) { return 1; };
    for (Forces forces = start; rehearsal.rolled_ < typed_.size();) {
        if (forces.decided()) {
            throw Refusal(msg("too many dice: the battle ends after {}, with {} left over from {} on",
                              plural("{} roll", "{} rolls", rehearsal.rolled_),
                              std::to_string(typed_.size() - rehearsal.rolled_),
                              in_quotes(typed_[rehearsal.rolled_])));
        }
        forces = forces - resolve(rules_, rehearsal.roll(forces)).losses;
    }
}

}  // namespace risk
