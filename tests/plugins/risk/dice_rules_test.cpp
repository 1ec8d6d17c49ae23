// Suffixes, the line that names the rules, and the best defence's choices.
#include <gmock/gmock.h>

#include "commands/common/territories.hpp"
#include "commands/odds/defence_choices.hpp"
#include "fake_host.hpp"
#include "generators.hpp"

namespace risk::testing {
namespace {

using ::testing::HasSubstr;

Rules rules_at(std::string_view territory, const Rules& usual = {}) {
    return parse_territory(territory, usual, odds_limit).rules;
}

TEST(RiskSuffixes, AddUpInAnyOrder) {
    EXPECT_NEAR(answer_to("odds 10 10:capital:zombies")["win"], 0.8097524170078132, 1e-12);
    EXPECT_EQ(rules_at("1:zombies:capital"), rules_at("1:capital:zombies"));
    EXPECT_EQ(rules_at("1:bunker:bunker"), rules_at("1:bunker"));
    EXPECT_EQ(rules_at("1:bunker:ammo-shortage"), classic);
    EXPECT_EQ(rules_at("1:d8:bunker:fortified"),
              (Rules{.defence_dice = 2, .defence_sides = 8, .defence_highest = 1, .defence_all = 1}));
}

TEST(RiskSuffixes, SetAsideOnlyTheDefendersFlags) {
    const Rules usual{.attack_dice = 4,
                      .attack_sides = 8,
                      .defence_sides = 10,
                      .ties = Side::attacker,
                      .defence_lowest = 2,
                      .attack_all = 1};
    EXPECT_EQ(rules_at("1:capital", usual), (Rules{.attack_dice = 4, .attack_sides = 8, .attack_all = 1}));
    EXPECT_EQ(rules_at("1:d10", usual), usual);
}

TEST(RiskRulesLine, ShowsWhatWasComputed) {
    EXPECT_THAT(text_of("odds 10 5:bunker --attack-sides=8 --rules=board"),
                HasSubstr("Rules: board, changed (3d8 against 2d6, ties to the defender, +1 on the "
                          "defender's highest die, 1 in reserve).\n"));
    EXPECT_THAT(text_of("odds 9 5 --attack-sides=8,6 --rules=teg"),
                HasSubstr("(1d8+2d6 against 3d6, ties to the defender, 1 in reserve, at most 3 move in)"));
}

TEST(RiskRulesLine, ABlitzPointsToTheDiceOfItsGame) {
    EXPECT_THAT(text_of("odds 20 15 --balanced"),
                HasSubstr("rolls 3 against 2: for that, use --rules classic"));
    EXPECT_THAT(text_of("odds 20 15 --balanced --rules=basic"), ::testing::Not(HasSubstr("Domination")));
}

TEST(RiskDefenceChoice, RollsOneDieAgainstAHighSecondDie) {
    const auto choices = BestDefence(classic, 30).first_choices(30);
    ASSERT_EQ(choices.size(), 21);
    for (const DefenceChoice& choice : choices) {
        const bool high = choice.attack[0] >= 5 && choice.attack[1] >= 4;
        EXPECT_EQ(choice.dice, high ? 1 : 2) << choice.attack[0] << choice.attack[1];
    }
    EXPECT_THAT(choices_text(choices).english(), HasSubstr("\n  6 |  2  2  2  1  1  1\n"));
}

TEST(RiskDefenceChoice, NeedsNoTableForALoneDefender) {
    EXPECT_THAT(text_of("odds 5 1 --best-defence"),
                HasSubstr("defend with 1 die whatever the attacker rolls"));
    EXPECT_EQ(answer_to("odds 5 1 --best-defence")["first_wave"].size(), 6);
}

TEST(RiskDefenceChoice, SummarisesALongTable) {
    EXPECT_THAT(text_of("odds 9 9 --best-defence --attack-sides=12 --defence-sides=12"),
                HasSubstr("--json lists every roll"));
}

RC_GTEST_PROP(RiskDefenceChoice, ADefenderWithOneDieHasThePlainOdds, ()) {
    Rules rules = any_rules();
    rules.defence_dice = 1;
    const Forces start{any(1, 12), any(1, 12)};
    RC_ASSERT(
        largest_gap(BestDefence(rules, start.defenders).outcomes(start.attackers),
                    Assault({{start.defenders, rules}}, Mode::true_dice).forecast(start.attackers).outcomes) <
        1e-12);
}

}  // namespace
}  // namespace risk::testing
