#include "odds/best_defence.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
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
        auto& sightings = sightings_[slot(attack_dice - 1)];
        for (const CountedHand& attack : attacks) {
            sightings.push_back({attack.rolls / all_rolls(rules.attack_sides, attack_dice)});
        }
        for (int dice = 1; dice <= rules.defence_dice; ++dice) {
            const auto counts = count_kills(rules, attacks, dice);
            const double rolls = all_rolls(rules.defence_sides, dice);
            for (std::size_t hand = 0; hand < attacks.size(); ++hand) {
                std::transform(counts[hand].begin(), counts[hand].end(),
                               sightings[hand].replies[slot(dice - 1)].begin(),
                               [rolls](double count) { return count / rolls; });
            }
        }
    }
    rows_.push_back(
        {std::vector<long double>(slot(defenders + 1)), std::vector(slot(defenders + 1), Side::attacker)});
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

long double BestDefence::solved(Side side, Forces forces) const {
    const Row& row = rows_[slot(forces.attackers)];
    const long double upset = row.upset[slot(forces.defenders)];
    return side == row.underdog[slot(forces.defenders)] ? upset : 1 - upset;
}

Side BestDefence::likely_underdog(Forces forces) const {
    return rows_[slot(forces.attackers - 1)].underdog[slot(forces.defenders)];
}

/// The attacker's chance after each result, shifted and scaled to where a double can compare them.
BestDefence::Replies BestDefence::dangers(Forces forces) const {
    const Side underdog = likely_underdog(forces);
    long double largest = std::numeric_limits<long double>::min();
    each_result(forces, [&](std::size_t, std::size_t, Forces left) {
        largest = std::max(largest, solved(underdog, left));
    });

    const long double scale = (underdog == Side::attacker ? 1 : -1) / largest;
    Replies danger{};
    each_result(forces, [&](std::size_t reply, std::size_t killed, Forces left) {
        danger[reply][killed] = static_cast<double>(solved(underdog, left) * scale);
    });
    return danger;
}

/// The least dangerous of the first `replies`.
std::size_t BestDefence::best_reply(const Sighting& sighting, const Replies& danger, std::size_t replies) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t reply = 0; reply < replies; ++reply) {
        const Kills& kills = sighting.replies[reply];
        const double risked =
            std::inner_product(kills.begin(), kills.begin() + reply + 2, danger[reply].begin(), 0.0);
        if (risked <= least + same_danger) {
            least = risked;
            best = reply;
        }
    }
    return best;
}

/// The chance of each reply and result, over all that the attacker may roll.
BestDefence::Replies BestDefence::best_play(Forces forces) const {
    const Replies danger = dangers(forces);
    const std::size_t replies = slot(hand_size(forces.defenders, rules_.defence_dice));
    Replies play{};
    for (const Sighting& sighting : sightings_[slot(hand_size(forces.attackers, rules_.attack_dice) - 1)]) {
        const std::size_t best = best_reply(sighting, danger, replies);
        for (std::size_t killed = 0; killed < play[best].size(); ++killed) {
            play[best][killed] += sighting.chance * sighting.replies[best][killed];
        }
    }
    return play;
}

void BestDefence::solve_rows(Troops attackers, const Progress& progress) {
    for (Troops army = std::ssize(rows_); army <= attackers; ++army) {
        progress(static_cast<double>(army) / static_cast<double>(attackers));
        rows_.push_back({{0}, {Side::defender}});
        for (Forces forces{army, 1}; forces.defenders <= defenders_; ++forces.defenders) {
            const Replies play = best_play(forces);
            const Side side = likely_underdog(forces);
            const Side other = side == Side::attacker ? Side::defender : Side::attacker;
            long double wins = 0;
            each_result(forces, [&](std::size_t reply, std::size_t killed, Forces left) {
                wins += play[reply][killed] * solved(side, left);
            });
            rows_.back().upset.push_back(std::max(0.0L, std::min(wins, 1 - wins)));
            rows_.back().underdog.push_back(wins <= 0.5L ? side : other);
        }
    }
}

double BestDefence::chance(Side side, Troops attackers, const Progress& progress) {
    solve_rows(attackers, progress);
    return static_cast<double>(solved(side, {attackers, defenders_}));
}

std::vector<DefenceChoice> BestDefence::first_choices(Troops attackers) {
    solve_rows(attackers, {});
    const Replies danger = dangers({attackers, defenders_});
    const int attack_dice = hand_size(attackers, rules_.attack_dice);
    const int replies = hand_size(defenders_, rules_.defence_dice);
    const auto attacks = all_hands(rules_, Side::attacker, attack_dice, rules_.defence_dice);

    std::vector<DefenceChoice> choices;
    for (std::size_t hand = 0; hand < attacks.size(); ++hand) {
        const Sighting& sighting = sightings_[slot(attack_dice - 1)][hand];
        Hand paired = attacks[hand].dice;
        paired.resize(slot(std::min(attack_dice, replies)));
        if (choices.empty() || choices.back().attack != paired) {
            choices.push_back({paired, static_cast<int>(best_reply(sighting, danger, slot(replies))) + 1});
        }
        choices.back().chance += sighting.chance;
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
                const Replies play = best_play(forces);
                each_result(forces, [&](std::size_t reply, std::size_t killed, Forces left) {
                    visit(left) += reached * play[reply][killed];
                });
            }
        }
    }
    return ends;
}

}  // namespace risk
