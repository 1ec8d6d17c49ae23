#include <cstddef>

#include <gmock/gmock.h>

#include <warcast/sdk/session.hpp>

#include "fake_host.hpp"

namespace risk::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(RiskWords, AreEnglishOnAHostOfReleaseOne) {
    warcast_host host{.size = sizeof(warcast_host)};
    host.translate = [](const warcast_host*, const char*, const char*, const char*, std::int64_t) {
        return "hola";
    };
    const warcast::sdk::Session session(nullptr, &host);
    EXPECT_EQ(session.words(warcast::sdk::msg("hello")), "hola");
    host.size = offsetof(warcast_host, translate);
    EXPECT_EQ(session.words(warcast::sdk::msg("hello")), "hello");
}

TEST(RiskWords, GiveTheTroopsAsTypedBesideThoseWhoFight) {
    for (const std::string line : {"odds 17 10", "odds 17 5 5", "need 10 --chance=90%",
                                   "hold 17 --chance=0.5", "table 17 2", "battle 17 10"}) {
        EXPECT_THAT(text_of(line + " --rules=board"), HasSubstr("17 attackers (16 fighting)")) << line;
        EXPECT_THAT(text_of(line + " --rules=classic"), Not(HasSubstr("fighting"))) << line;
    }
    EXPECT_THAT(text_of("fortify 1 8v4 --rules=board"), HasSubstr("(8v4, 7 attackers fighting)"));
    EXPECT_THAT(text_of("odds 8+6 10 --reserve=2"), AllOf(HasSubstr(" 8 (6) "), HasSubstr(" 6 (4) ")));
}

TEST(RiskWords, WarnOfASuffixThatTakesADieAway) {
    const auto warnings = [](const std::string& line) { return FakeHost{.json = true}.run(line).warnings; };
    EXPECT_EQ(warnings("need 10:bunker --chance=0.5 --rules=teg"),
              "\"10:bunker\" defends with 2 dice, where the rules give 3. To keep them all, use "
              "--defence-highest 1 in place of the suffix; a flag holds for every territory");
    EXPECT_THAT(warnings("odds 9 2 3:zombies:fortified"),
                HasSubstr("use --defence-all 1 --ties attacker in"));
    EXPECT_THAT(warnings("fortify 1 8v4:ammo-shortage"), HasSubstr("use --defence-highest -1 in"));
    EXPECT_THAT(warnings("odds 9 3:capital --defence-dice=4"), HasSubstr("leave the suffix out"));
    EXPECT_EQ(warnings("odds 9 3:bunker --rules=board"), "");
    EXPECT_EQ(warnings("odds 9 3:d8 3:capital:bunker --rules=teg"), "");
}

TEST(RiskOdds, PutsTheRulesOfTerritoriesBelowTheirTable) {
    EXPECT_THAT(text_of("odds 20 5 3:capital 2:d8 --rules=board"),
                HasSubstr("Territory    Defenders    Taken  Attackers moving in\n"
                          "        1            5   99.85%                14.96\n"
                          "        2            3   94.90%                10.15\n"
                          "        3            2   82.72%                 6.67\n"
                          "Territory 2: 3 dice against 3, ties to the defender.\n"
                          "Territory 3: 3d6 against 2d8, ties to the defender.\n"));
}

}  // namespace
}  // namespace risk::testing
