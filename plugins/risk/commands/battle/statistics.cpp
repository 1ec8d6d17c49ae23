#include "commands/battle/statistics.hpp"

#include <algorithm>

#include "commands/common/words.hpp"

namespace risk {
namespace {

constexpr std::size_t most_samples = 256;

}  // namespace

Statistics::Statistics(const Rules& rules, Forces start) : rules_(rules), samples_{start} {}

void Statistics::Rolled::count(const Rules& rules, Side side, const Hand& hand) {
    for (std::size_t die = 0; die < hand.size(); ++die) {
        ++by_face[static_cast<std::size_t>(hand[die])];
        ++by_sides[static_cast<std::size_t>(rules.sides(side, static_cast<int>(die)))];
    }
}

double Statistics::Rolled::expected(std::size_t face) const {
    double times = 0;
    for (std::size_t sides = face; sides < by_sides.size(); ++sides) {
        times += static_cast<double>(by_sides[sides]) / static_cast<double>(sides);
    }
    return to_hundredths(times);
}

void Statistics::count(const Roll& roll, Forces left) {
    attack_.count(rules_, Side::attacker, roll.attack);
    defence_.count(rules_, Side::defender, roll.defence);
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
    const int faces = std::max(rules_.attack_sides.most(), rules_.defence_sides.most());
    Json rows = Json::array();
    for (std::size_t face = 1; face <= static_cast<std::size_t>(faces); ++face) {
        rows.push_back(Json::array({face, attack_.by_face[face], attack_.expected(face),
                                    defence_.by_face[face], defence_.expected(face)}));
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
    tables.push_back(Json::object(
        {{"title", translatable("Troops")},
         {"columns", Json::array({translatable("side"), translatable("at the start"), translatable("left"),
                                  translatable("expected left")})},
         {"rows", Json::array({Json::array({translatable("attacker"), start.attackers, left.attackers,
                                            to_hundredths(expected.attackers_left().mean())}),
                               Json::array({translatable("defender"), start.defenders, left.defenders,
                                            to_hundredths(expected.defenders_left().mean())})})}}));
    if (waves_ > 0) {
        tables.push_back(faces_table());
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
            points.push_back(Json::array({wave, samples_[static_cast<std::size_t>(wave / stride_)].*side}));
        }
        points.push_back(Json::array({waves_, left.*side}));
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
