#include "odds/battle/hands.hpp"

#include <algorithm>
#include <map>

namespace risk {
namespace {

/// The number of rolls that give a hand, which is sorted low to high. Going from the highest face down,
/// each may lie on any die that has it and is still free; equal faces may swap places.
double rolls_giving(const Hand& sorted, const Sides& sides) {
    const int dice = static_cast<int>(sorted.size());
    double count = 1;
    int placed = 0;
    int run = 0;
    for (auto face = sorted.rbegin(); face != sorted.rend(); ++face, ++placed) {
        int large_enough = 0;
        for (int die = 0; die < dice; ++die) {
            large_enough += sides.of(die) >= *face ? 1 : 0;
        }
        run = placed > 0 && *face == *(face - 1) ? run + 1 : 1;
        count = count * std::max(0, large_enough - placed) / run;
    }
    return count;
}

/// Steps through the hands that are sorted low to high. Returns false after the last.
bool next_hand(Hand& hand, int sides) {
    const auto top = std::find(hand.begin(), hand.end(), sides);
    if (top == hand.begin()) {
        return false;
    }
    std::fill(top - 1, hand.end(), *(top - 1) + 1);
    return true;
}

/// The defending hands that agree on the dice still to be paired, with their kills in the pairs so far.
struct Unpaired {
    const Hand* dice;
    Kills kills;
};

/// Plays one pair, and merges the hands that differed only in it. Such hands must be neighbours.
void play_pair(const Rules& rules, std::size_t pair, int attack_die, const std::vector<Unpaired>& before,
               std::vector<Unpaired>& after) {
    const auto rest = static_cast<std::ptrdiff_t>(pair + 1);
    after.clear();
    for (const auto& [dice, kills] : before) {
        if (after.empty() ||
            !std::equal(dice->begin() + rest, dice->end(), after.back().dice->begin() + rest)) {
            after.push_back({dice, {}});
        }
        const std::size_t kill = attacker_loses(rules, attack_die, (*dice)[pair]) ? 0 : 1;
        for (std::size_t so_far = 0; so_far <= pair; ++so_far) {
            after.back().kills[so_far + kill] += kills[so_far];
        }
    }
}

}  // namespace

double all_rolls(const Sides& sides, int dice) {
    double rolls = 1;
    for (int die = 0; die < dice; ++die) {
        rolls *= sides.of(die);
    }
    return rolls;
}

std::vector<CountedHand> all_hands(const Rules& rules, Side side, int dice, int kept) {
    std::map<Hand, double> rolls;
    Hand hand(static_cast<std::size_t>(dice), 1);
    do {
        if (const double count = rolls_giving(hand, rules.sides(side)); count > 0) {
            Hand arranged = arrange(rules, side, hand);
            arranged.resize(static_cast<std::size_t>(std::min(dice, kept)));
            rolls[arranged] += count;
        }
    } while (next_hand(hand, rules.sides(side).most()));

    std::vector<CountedHand> hands;
    hands.reserve(rolls.size());
    for (const auto& [arranged, count] : rolls) {
        hands.push_back({arranged, count});
    }
    return hands;
}

// Five d20 a side make 1.8 billion pairs of hands. Going pair by pair, and sharing the work between
// attacking hands that begin alike, takes 8 million steps.
std::vector<Kills> count_kills(const Rules& rules, const std::vector<CountedHand>& attacks,
                               int defence_dice) {
    const int pairs = std::min(static_cast<int>(attacks.front().dice.size()), defence_dice);
    auto defences = all_hands(rules, Side::defender, defence_dice, pairs);
    std::sort(defences.begin(), defences.end(), [](const CountedHand& x, const CountedHand& y) {
        return std::lexicographical_compare(x.dice.rbegin(), x.dice.rend(), y.dice.rbegin(), y.dice.rend());
    });

    std::vector<std::vector<Unpaired>> after_pairs(static_cast<std::size_t>(pairs) + 1);
    for (const CountedHand& defence : defences) {
        after_pairs.front().push_back({&defence.dice, {defence.rolls}});
    }

    std::vector<Kills> kills;
    const Hand* previous = nullptr;
    for (const CountedHand& attack : attacks) {
        bool shared = previous != nullptr;
        for (std::size_t pair = 0; pair + 1 < after_pairs.size(); ++pair) {
            shared = shared && (*previous)[pair] == attack.dice[pair];
            if (!shared) {
                play_pair(rules, pair, attack.dice[pair], after_pairs[pair], after_pairs[pair + 1]);
            }
        }
        kills.push_back(after_pairs.back().front().kills);
        previous = &attack.dice;
    }
    return kills;
}

}  // namespace risk
