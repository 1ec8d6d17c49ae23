#include "odds/battle/best_defence.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

namespace risk {
namespace {

/// Of two replies that differ by no more than rounding, the defender takes the larger hand.
constexpr double same_danger = 1e-14;

constexpr std::size_t slot(Troops number) { return static_cast<std::size_t>(number); }

}  // namespace

BestDefence::BestDefence(const Rules& rules, Troops defenders) : rules_(rules), defenders_(defenders) {
    for (int attack_dice = 1; attack_dice <= rules.attack_dice; ++attack_dice) {
        const auto attacks = all_hands(rules, Side::attacker, attack_dice, rules.defence_dice);
        auto& attack_rolls = attack_rolls_[slot(attack_dice - 1)];
        for (const CountedHand& attack : attacks) {
            attack_rolls.push_back({attack.rolls / all_rolls(rules.attack_sides, attack_dice)});
        }
        for (int dice = 1; dice <= rules.defence_dice; ++dice) {
            const auto counts = count_kills(rules, attacks, dice);
            const double rolls = all_rolls(rules.defence_sides, dice);
            for (std::size_t hand = 0; hand < attacks.size(); ++hand) {
                std::transform(counts[hand].begin(), counts[hand].end(),
                               attack_rolls[hand].replies[slot(dice - 1)].begin(),
                               [rolls](double count) { return count / rolls; });
            }
        }
    }
    rows_.emplace_back(slot(defenders + 1));
}

/// Calls visit(reply, killed, the forces left) for each way in which the next wave can go.
template <class Visit>
void BestDefence::each_result(Forces forces, Visit visit) const {
    const int attack_dice = hand_size(forces.attackers, rules_.attack_dice);
    for (int dice = 1; dice <= hand_size(forces.defenders, rules_.defence_dice); ++dice) {
        const int pairs = std::min(attack_dice, dice);
        for (int killed = 0; killed <= pairs; ++killed) {
            visit(slot(dice - 1), slot(killed), forces - Forces{pairs - killed, killed});
        }
    }
}

const BestDefence::Upset& BestDefence::upset(Forces forces) const {
    return rows_[slot(forces.attackers)][slot(forces.defenders)];
}

/// These are the prospects of the side that is the underdog with one attacker fewer, and likely still is.
BestDefence::Prospects BestDefence::prospects(Forces forces) const {
    const Side side = upset(forces - Forces{1, 0}).underdog;
    std::optional<int> largest;
    each_result(forces, [&](std::size_t, std::size_t, Forces left) {
        if (const Upset& after = upset(left); after.underdog != side) {
            largest = 0;
        } else if (after.fraction > 0) {
            largest = std::max(largest.value_or(after.exponent), after.exponent);
        }
    });

    Prospects next{side, largest.value_or(0)};
    each_result(forces, [&](std::size_t reply, std::size_t killed, Forces left) {
        const Upset& after = upset(left);
        const double chance = std::ldexp(after.fraction, after.exponent - next.exponent);
        next.chances[reply][killed] = after.underdog == side ? chance : 1 - chance;
    });
    return next;
}

/// A number for each result that grows with the attacker's chance. The largest in size is 1 or -1.
BestDefence::Replies BestDefence::dangers(const Prospects& next) {
    double largest = std::numeric_limits<double>::min();
    for (const Kills& chances : next.chances) {
        largest = std::max(largest, std::ranges::max(chances));
    }
    const double scale = (next.side == Side::attacker ? 1 : -1) / largest;
    Replies danger = next.chances;
    for (Kills& chances : danger) {
        std::ranges::transform(chances, chances.begin(), [scale](double chance) { return chance * scale; });
    }
    return danger;
}

/// Which of the first `replies` sizes of hand leaves the attacker the least chance.
std::size_t BestDefence::best_reply(const AttackRoll& attack_roll, const Replies& danger,
                                    std::size_t replies) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t reply = 0; reply < replies; ++reply) {
        const Kills& kills = attack_roll.replies[reply];
        const double risked =
            std::inner_product(kills.begin(), kills.begin() + static_cast<std::ptrdiff_t>(reply) + 2,
                               danger[reply].begin(), 0.0);
        if (risked <= least + same_danger) {
            least = risked;
            best = reply;
        }
    }
    return best;
}

/// The chance of each reply and result, over all that the attacker may roll.
BestDefence::Replies BestDefence::best_play(Forces forces, const Prospects& next) const {
    const Replies danger = dangers(next);
    const std::size_t replies = slot(hand_size(forces.defenders, rules_.defence_dice));
    Replies play{};
    for (const AttackRoll& attack_roll :
         attack_rolls_[slot(hand_size(forces.attackers, rules_.attack_dice) - 1)]) {
        const std::size_t best = best_reply(attack_roll, danger, replies);
        for (std::size_t killed = 0; killed < play[best].size(); ++killed) {
            play[best][killed] += attack_roll.chance * attack_roll.replies[best][killed];
        }
    }
    return play;
}

void BestDefence::solve_rows(Troops attackers, const Progress& progress) {
    for (Troops army = std::ssize(rows_); army <= attackers; ++army) {
        progress(static_cast<double>(army) / static_cast<double>(attackers));
        rows_.push_back({{.underdog = Side::defender}});
        for (Forces forces{army, 1}; forces.defenders <= defenders_; ++forces.defenders) {
            const Prospects next = prospects(forces);
            const Replies play = best_play(forces, next);
            double wins = 0;
            each_result(forces, [&](std::size_t reply, std::size_t killed, Forces) {
                wins += play[reply][killed] * next.chances[reply][killed];
            });
            Upset& solved = rows_.back().emplace_back();
            if (const double chance = std::ldexp(wins, next.exponent); chance > 0.5) {
                solved.fraction = std::frexp(std::max(0.0, 1 - chance), &solved.exponent);
                solved.underdog = other(next.side);
            } else {
                solved.fraction = std::frexp(wins, &solved.exponent);
                solved.exponent += next.exponent;
                solved.underdog = next.side;
            }
        }
    }
}

double BestDefence::chance(Side side, Troops attackers, const Progress& progress) {
    solve_rows(attackers, progress);
    const auto [fraction, exponent, underdog] = upset({attackers, defenders_});
    return side == underdog ? std::ldexp(fraction, exponent) : 1 - std::ldexp(fraction, exponent);
}

std::vector<DefenceChoice> BestDefence::first_choices(Troops attackers) {
    solve_rows(attackers, {});
    const Replies danger = dangers(prospects({attackers, defenders_}));
    const int attack_dice = hand_size(attackers, rules_.attack_dice);
    const int replies = hand_size(defenders_, rules_.defence_dice);
    const auto attacks = all_hands(rules_, Side::attacker, attack_dice, rules_.defence_dice);

    std::vector<DefenceChoice> choices;
    for (std::size_t hand = 0; hand < attacks.size(); ++hand) {
        const AttackRoll& attack_roll = attack_rolls_[slot(attack_dice - 1)][hand];
        Hand paired = attacks[hand].dice;
        paired.resize(slot(std::min(attack_dice, replies)));
        if (choices.empty() || choices.back().attack != paired) {
            choices.push_back({paired, static_cast<int>(best_reply(attack_roll, danger, slot(replies))) + 1});
        }
        choices.back().chance += attack_roll.chance;
    }
    return choices;
}

Outcomes BestDefence::outcomes(Troops attackers, const Progress& progress) {
    solve_rows(attackers, progress);

    // A wave reaches at most max_dice rows down, so that the rows can be reused in turn.
    std::vector visits(max_dice + 1, std::vector<double>(slot(defenders_ + 1)));
    const auto visit = [&](Forces at) -> double& {
        return visits[slot(at.attackers) % visits.size()][slot(at.defenders)];
    };
    visit({attackers, defenders_}) = 1;

    Outcomes ends;
    for (Troops army = attackers; army >= 0; --army) {
        progress(1);
        for (Forces forces{army, defenders_}; forces.defenders >= 0; --forces.defenders) {
            const double reached = std::exchange(visit(forces), 0);
            if (forces.decided()) {
                ends.add(forces, reached);
            } else if (reached >= negligible) {
                const Replies play = best_play(forces, prospects(forces));
                each_result(forces, [&](std::size_t reply, std::size_t killed, Forces left) {
                    visit(left) += reached * play[reply][killed];
                });
            }
        }
    }
    return ends;
}

}  // namespace risk
