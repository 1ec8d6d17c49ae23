#include <gmock/gmock.h>

#include "fake_host.hpp"

namespace risk::testing {
namespace {

void expect_refusal(const std::string& line, const std::string& words, const FakeHost& host = {}) {
    const Transcript run = host.run(line);
    EXPECT_EQ(run.status, WARCAST_REFUSED) << line;
    EXPECT_THAT(run.failure, ::testing::HasSubstr(words)) << line;
    EXPECT_EQ(run.printed, "") << line;
}

TEST(RiskRefusal, QuotesBadTroops) {
    expect_refusal("odds 0 3", "attackers must be a whole number, 1 or more; \"0\" is not");
    expect_refusal("odds 3 2 -4", "defenders must be a whole number, 1 or more; \"-4\" is not");
    expect_refusal("battle 2.5 3", "\"2.5\"");
    expect_refusal("odds 4,5 3", "\"4,5\"");
    expect_refusal("odds -99999999999999999999 3", "1 or more");
    expect_refusal("odds \x1b[2J 3", R"("\x1b[2J")");
    expect_refusal("table 1 3 --rules=board", "leaves nobody to attack");
}

TEST(RiskRefusal, NamesTheLimit) {
    expect_refusal("odds 100000001 5", "\"100000001\" attackers is over the limit of 100,000,000");
    expect_refusal("need 99999999999999999999 --chance=0.5", "limit of 100,000,000");
    expect_refusal("battle 5 1000001", "limit of 1,000,000");
    expect_refusal("odds 2001 5 5 --balanced", "limit of 2,000");
    expect_refusal("odds 5 2001 --best-defence", "limit of 2,000");
    expect_refusal("table 1001 1000", "limit of 1,000,000 cells");

    std::string chain = "odds 5";
    for (int territory = 0; territory < 101; ++territory) {
        chain += " 1";
    }
    expect_refusal(chain, "101 territories is over the limit of 100");
}

TEST(RiskRefusal, QuotesBadRules) {
    expect_refusal("odds 3 3 --rules=house", "unknown rules \"house\"; the presets are basic, classic");
    expect_refusal("odds 3 3:", "unknown rules \"\"");
    expect_refusal("odds 3 3:board", "use --rules board");
    expect_refusal("odds 3 3:d1", "the sides in \"3:d1\" must be a whole number from 2 to 20");
    expect_refusal("odds 3 3 --attack-dice=6", "from 1 to 5; \"6\" is over that limit");
    expect_refusal("odds 3 3 --reserve=-1", "\"-1\"");
    expect_refusal("odds 3 3 --ties=nobody", "\"nobody\"");
}

TEST(RiskRefusal, QuotesBadDiceAndTactics) {
    expect_refusal("odds 3 3:teg", "use --rules teg");
    expect_refusal("odds 3 3:risiko", "use --rules risiko");
    expect_refusal("odds 3 3 --attack-sides=8,", "--attack-sides must be a whole number from 2 to 20");
    expect_refusal("odds 3 3 --defence-sides=8,21", "\"21\" is over that limit");
    expect_refusal("odds 3 3 --attack-sides=8,8,8,8,8,8", "at most 5 dice");
    expect_refusal("odds 3 3 --waves=0", "--waves must be");
    expect_refusal("odds 3 3 --move-in=0", "--move-in must be");
}

TEST(RiskRefusal, NamesARetreatThatHasNoExactMeaning) {
    expect_refusal("odds 9 3 --balanced --stop-at=3", "--balanced and --stop-at do not combine");
    expect_refusal("odds 9 3 --best-defence --waves=3", "--best-defence and --waves do not combine");
    expect_refusal("odds 9 3 --balanced --rules=risiko", "--no-fewer-dice (part of --rules risiko)");
}

TEST(RiskRefusal, QuotesABadChance) {
    for (const std::string chance : {"0", "-0.5", "101%", "nan", "1e999", "likely", "%", ""}) {
        expect_refusal("need 3 --chance=" + chance, '"' + chance + '"');
    }
    expect_refusal("need 3 --chance=90", "Did you mean 90%?");
}

TEST(RiskRefusal, NamesFlagsThatDoNotCombine) {
    expect_refusal("odds 3 3 --balanced --best-defence", "--balanced and --best-defence do not combine");
    expect_refusal("odds 9 3 3 --best-defence", "one territory");
    expect_refusal("battle 3 3 --balanced --rolls=1", "--balanced and --rolls");
    expect_refusal("battle 3 3 --balanced --step", "--balanced and --step");
    expect_refusal("battle 3 3 --step --rolls=1", "--step and --rolls");
    expect_refusal("table 3 3 --csv", "--csv and --json", {.json = true});
}

TEST(RiskRefusal, ChecksAllTypedRollsBeforeTheFirstWave) {
    expect_refusal("battle 9 9 --rolls=1,1,1,1,1,1,7",
                   "\"7\" is no roll of the defender's dice, which show 1 to 6");
    expect_refusal("battle 1 1 --defence-sides=8 --rolls=8,8", "\"8\" is no roll of the attacker's dice");
    expect_refusal("battle 1 1 --rolls=1,2,3,4", "ends after 2 rolls, with 2 left over");
    expect_refusal("battle 1 1 --rolls=,", "--rolls holds no dice");
}

}  // namespace
}  // namespace risk::testing
