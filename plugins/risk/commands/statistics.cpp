#include "commands/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "commands/words.hpp"

namespace risk {
namespace {

constexpr std::size_t most_samples = 256;

double to_hundredths(double number) { return std::round(number * 100) / 100; }

}  // namespace

Statistics::Statistics(const Rules& rules, Forces start) : rules_(rules), samples_{start} {}

void Statistics::count(const Roll& roll, Forces left) {
    for (const int die : roll.attack) {
        ++attack_faces_[static_cast<std::size_t>(die)];
    }
    for (const int die : roll.defence) {
        ++defence_faces_[static_cast<std::size_t>(die)];
    }
    if (++waves_ % stride_ == 0) {
        samples_.push_back(left);
    }
    if (samples_.size() > most_samples) {
        for (std::size_t kept = 0; 2 * kept < samples_.size(); ++kept) {
            samples_[kept] = samples_[2 * kept];
        }
        samples_.resize(most_samples / 2 + 1);
        stride_ *= 2;
    }
}

Json Statistics::faces_table() const {
    const auto expected = [](const Faces& faces, int face, int sides) {
        const auto rolled = static_cast<double>(std::accumulate(faces.begin(), faces.end(), Troops{0}));
        return face <= sides ? to_hundredths(rolled / sides) : 0.0;
    };
    Json rows = Json::array();
    for (int face = 1; face <= std::max(rules_.attack_sides.most(), rules_.defence_sides.most()); ++face) {
        const auto slot = static_cast<std::size_t>(face);
        rows.push(
            Json::array({face, attack_faces_[slot], expected(attack_faces_, face, rules_.attack_sides.most()),
                         defence_faces_[slot], expected(defence_faces_, face, rules_.defence_sides.most())}));
    }
    return Json::object(
        {{"title", translatable("Dice rolled against dice expected")},
         {"columns", Json::array({translatable("face"), translatable("attacker rolled"),
                                  translatable("attacker expected"), translatable("defender rolled"),
                                  translatable("defender expected")})},
         {"rows", rows}});
}

Json Statistics::tables(const Outcomes& expected, Forces left) const {
    const Forces start = samples_.front();
    Json tables = Json::array();
    tables.push(Json::object(
        {{"title", translatable("Troops")},
         {"columns", Json::array({translatable("side"), translatable("at the start"), translatable("left"),
                                  translatable("expected left")})},
         {"rows", Json::array({Json::array({translatable("attacker"), start.attackers, left.attackers,
                                            to_hundredths(expected.wins.mean())}),
                               Json::array({translatable("defender"), start.defenders, left.defenders,
                                            to_hundredths(expected.defeats.mean())})})}}));
    if (waves_ > 0) {
        tables.push(faces_table());
    }
    return tables;
}

Json Statistics::series(Forces left) const {
    if (waves_ == 0) {
        return Json::array();
    }
    const auto line = [&](const char* name, Troops Forces::* side) {
        Json points = Json::array();
        for (Troops wave = 0; wave < waves_; wave += stride_) {
            points.push(Json::array({wave, samples_[static_cast<std::size_t>(wave / stride_)].*side}));
        }
        points.push(Json::array({waves_, left.*side}));
        return Json::object({{"name", name}, {"points", points}});
    };
    return Json::array(
        {Json::object({{"title", translatable("Troops over time")},
                       {"x", translatable("wave")},
                       {"y", translatable("troops")},
                       {"lines", Json::array({line(translatable("attackers"), &Forces::attackers),
                                              line(translatable("defenders"), &Forces::defenders)})}})});
}

}  // namespace risk
