#include "odds/fewest.hpp"

#include "generators.hpp"
#include "odds/balanced.hpp"
#include "odds/fight.hpp"

namespace risk::testing {
namespace {

std::optional<Troops> need(Assault assault, double chance, Troops limit) {
    return fewest_attackers(assault, chance, limit);
}

TEST(RiskNeed, AChanceMetExactlyIsMet) {
    EXPECT_EQ(need(Assault({{1, {.attack_sides = 10, .defence_sides = 5}}}, Mode::true_dice), 0.7, 100), 1);
}

TEST(RiskNeed, CertaintyTakesABlitzOrAHarmlessDefender) {
    EXPECT_EQ(need(Assault({{5, classic}}, Mode::true_dice), 1, 100'000'000), std::nullopt);
    EXPECT_EQ(need(Assault({{5, classic}}, Mode::best_defence), 1, 200), std::nullopt);
    EXPECT_EQ(need(Assault({{5, {.ties = Side::attacker, .defence_all = -5}}}, Mode::true_dice), 1, 100), 1);

    const Troops army = need(Assault({{5, classic}}, Mode::balanced), 1, 100).value();
    EXPECT_EQ(balance(fight(Waves(classic), {army, 5})).defeats.total(), 0);
    EXPECT_GT(balance(fight(Waves(classic), {army - 1, 5})).defeats.total(), 0);
}

}  // namespace
}  // namespace risk::testing
