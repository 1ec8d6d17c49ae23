#include "odds/assault/fewest.hpp"

#include "any_question.hpp"
#include "fake_host.hpp"
#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"

namespace risk::testing {
namespace {

std::optional<Troops> need(Assault assault, double chance, Troops limit) {
    return fewest_attackers(assault, chance, limit);
}

template <class Chance>
Troops count_up(Chance chance, double wanted, Troops limit) {
    Troops troops = 1;
    while (troops <= limit && chance(troops) < wanted) {
        ++troops;
    }
    return troops;
}

RC_GTEST_PROP(RiskNeed, FindsTheArmyThatCountingUpFinds, ()) {
    const auto [mode, tactics] = Question();
    Assault assault(Question::chain(), mode, tactics);
    const double wanted = any(1, 99) / 100.0 + 1e-7;
    constexpr Troops limit = 30;

    const auto win = [&](Troops army) { return assault.forecast(army).stages.back().taken; };
    RC_ASSERT(fewest_attackers(assault, wanted, limit).value_or(limit + 1) == count_up(win, wanted, limit));
}

RC_GTEST_PROP(RiskHold, FindsTheGarrisonThatCountingUpFinds, ()) {
    const auto [mode, tactics] = Question();
    const bool chooses = !tactics.may_retreat() && any(0, 2) == 0;
    const Threat threat{any_stacks(chooses ? 1 : 3, 12), any_odd_rules(), chooses ? Mode::best_defence : mode,
                        tactics};
    const double wanted = any(1, 99) / 100.0 + 1e-7;
    constexpr Troops limit = 20;

    const auto hold = [&](Troops defenders) {
        return 1 - Assault({{defenders, threat.rules}}, threat.mode, threat.tactics)
                       .forecast(threat.stacks)
                       .stages.back()
                       .taken;
    };
    RC_ASSERT(fewest_defenders(threat, wanted, limit).value_or(limit + 1) == count_up(hold, wanted, limit));
}

TEST(RiskNeed, ALoneDieMayDoWhatTwoCannot) {
    Assault assault(
        {{2, {.defence_dice = 2, .ties = Side::attacker, .attack_highest = 3, .attack_lowest = 2}}},
        Mode::true_dice);
    EXPECT_LT(assault.forecast(2).stages.back().taken, 1);
    EXPECT_EQ(fewest_attackers(assault, 1, 100), 1);
}

TEST(RiskNeed, NamesTheRuleThatCapsTheChance) {
    EXPECT_TRUE(answer_to("need 10 --chance=0.9 --waves=4")["attackers"].is_null());
    EXPECT_NE(text_of("need 10 --chance=0.9 --waves=4").find("make up for --waves."), std::string::npos);
    EXPECT_NE(text_of("need 3 5 --chance=0.9 --rules=teg").find("--move-in (part of --rules teg)"),
              std::string::npos);
    EXPECT_NE(
        text_of("need 4 5 --chance=0.5 --rules=teg --waves=6 --stop-at=3").find("--waves and --move-in"),
        std::string::npos);
}

TEST(RiskHold, AnswersABoardQuestion) {
    EXPECT_EQ(answer_to("hold 10 --chance=0.8 --rules=board")["defenders"], 15);
    EXPECT_EQ(answer_to("hold 19 --chance=0.95 --rules=teg")["defenders"], 21);
}

TEST(RiskHold, IsCertainOnlyBeyondTheAttackersReach) {
    EXPECT_EQ(answer_to("hold 50 --chance=1 --rules=classic --waves=3")["defenders"], 7);
    EXPECT_TRUE(answer_to("hold 50 --chance=1 --rules=classic")["defenders"].is_null());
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
