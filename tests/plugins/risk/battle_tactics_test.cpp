#include <cmath>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "fake_host.hpp"
#include "generators.hpp"

namespace risk::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

/// A small battle that begins, with at least one rule for breaking off.
std::string any_battle_with_tactics() {
    const int fighters = any(3, 9);
    const int reserve = any(0, 2);
    const int rules = any(1, 7);
    std::string battle = fmt::format("{} {} --reserve={}", fighters + reserve, any(1, 6), reserve);
    battle += fmt::format(" --defence-dice={}", any(1, 3));
    battle += fmt::format(" --attack-sides={},3 --defence-sides=3", any(2, 5));
    battle += fmt::format(" --attack-lowest={}", any(-1, 1));
    battle += (rules & 1) != 0 ? fmt::format(" --stop-at={}", reserve + any(1, fighters - 1)) : "";
    battle += (rules & 2) != 0 ? fmt::format(" --waves={}", any(1, 4)) : "";
    return battle + ((rules & 4) != 0 ? " --no-fewer-dice" : "");
}

RC_GTEST_PROP(RiskBattleTactics, RolledBattlesEndAsOftenAsTheOddsSay, ()) {
    constexpr int battles = 12;
    using End = std::pair<Troops, Troops>;
    const std::string battle = any_battle_with_tactics();
    RC_LOG() << battle;
    const json odds = answer_to("odds " + battle);
    std::map<End, double> chances;
    for (const json& outcome : odds["outcomes"]) {
        chances[End(outcome["attackers"], outcome["defenders"])] = outcome["probability"];
    }
    std::map<End, int> seen;
    for (int rolled = 0; rolled < battles; ++rolled) {
        const json answer =
            FakeHost{.seed = any<std::uint64_t>(0, 1'000'000'000)}.run("battle " + battle).answer();
        RC_ASSERT(std::abs(answer["luck"]["win"].get<double>() - odds["win"].get<double>()) < 1e-9);
        ++seen[End(answer["attackers"], answer["defenders"])];
    }
    // By the Chernoff bound, a true count is this far from its chance less than once in 10^8 times.
    const auto term = [](double share, double chance) {
        return share > 0 ? share * std::log(share / chance) : 0;
    };
    for (const auto& [end, count] : seen) {
        RC_ASSERT(chances.contains(end));
    }
    for (const auto& [end, chance] : chances) {
        const double share = static_cast<double>(seen[end]) / battles;
        RC_ASSERT(battles * (term(share, chance) + term(1 - share, 1 - chance)) < 20);
    }
}

TEST(RiskBattleTactics, SaysWhichRuleBrokeItOff) {
    const auto lose_a_wave = [](const std::string& flags) {
        return FakeHost{}.run("battle 5 5 --rolls=6,6,6,1,1,1 " + flags);
    };
    EXPECT_THAT(lose_a_wave("--stop-at=2").printed,
                HasSubstr("The attack stops under --stop-at 2: it is down to 2 troops.\n"
                          "The attacker retreats with 2 troops after 1 wave."));
    EXPECT_THAT(lose_a_wave("--stop-at=3 --reserve=1").printed,
                HasSubstr("down to 2 troops with the reserve"));
    EXPECT_EQ(lose_a_wave("--stop-at=1 --waves=1").answer()["broken_off_by"], "waves");
    EXPECT_THAT(lose_a_wave("--rules=risiko").printed, HasSubstr("it would roll 1 die to the defender's 3"));
}

TEST(RiskBattleTactics, RefusesABattleThatCannotBegin) {
    for (const std::string rule : {"--stop-at=2", "--no-fewer-dice"}) {
        const Transcript run = FakeHost{}.run("battle 2 5 " + rule);
        EXPECT_EQ(run.status, WARCAST_REFUSED);
        EXPECT_THAT(run.failure, HasSubstr(rule.substr(0, rule.find('='))));
    }
}

TEST(RiskBattleTactics, RefusesDiceLeftOverAfterBreakingOff) {
    EXPECT_THAT(FakeHost{}.run("battle 9 9 --waves=1 --rolls=1,1,1,2,2,2,3").failure,
                HasSubstr("too many dice"));
}

TEST(RiskBattleTactics, SaysWhoMovesIn) {
    const Transcript run = FakeHost{}.run("battle 8 1 --rules=teg --rolls=1,6,6,6");
    EXPECT_THAT(run.printed, HasSubstr("3 troops move in, leaving 5 behind on the board."));
    EXPECT_EQ(run.answer()["moved_in"], 3);
    EXPECT_TRUE(FakeHost{}.run("battle 2 1 --rules=teg --rolls=6,1").data_of("move_in").empty());
}

TEST(RiskBattleTactics, LuckRanksARetreatBetweenWinsAndDefeats) {
    const json luck = FakeHost{}.run("battle 2 1 --waves=1 --rolls=1,6,6").answer()["luck"];
    EXPECT_EQ(luck, R"({"win": 0.578703704, "better": 0, "same": 0.578703704, "worse": 0.421296296})"_json);
    const json defeat = FakeHost{}.run("battle 1 2 --waves=1 --rolls=6,6,1").answer()["luck"];
    EXPECT_EQ(defeat, R"({"win": 0, "better": 0.25462963, "same": 0.74537037, "worse": 0})"_json);
}

TEST(RiskBattleTactics, TheSummaryExpectsTheTroopsThatRetreat) {
    const json rows = FakeHost{}.run("battle 2 1 --waves=1").summary()["tables"][0]["rows"];
    EXPECT_EQ(rows[0][3], 1.58);
    EXPECT_EQ(rows[1][3], 0.42);
}

}  // namespace
}  // namespace risk::testing
