#include <cstddef>

#include <gmock/gmock.h>

#include <warcast/sdk/session.hpp>

#include "commands/json.hpp"
#include "fake_host.hpp"

namespace risk::testing {
namespace {

TEST(RiskJson, EscapesAsJsonDoes) {
    const std::string words = "\"a\\b\"\n\x01\x1b\x7f ñ \u00a0";
    EXPECT_EQ(nlohmann::json::parse(Json::object({{words, words}}).text()).at(words), words);
}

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

TEST(RiskOdds, PutsTheRulesOfTerritoriesBelowTheirTable) {
    EXPECT_THAT(text_of("odds 20 5 3:capital 2:d8 --rules=board"),
                ::testing::HasSubstr("Territory    Defenders    Taken  Attackers moving in\n"
                                     "        1            5   99.85%                14.96\n"
                                     "        2            3   94.90%                10.15\n"
                                     "        3            2   82.72%                 6.67\n"
                                     "Territory 2: 3 dice against 3, ties to the defender.\n"
                                     "Territory 3: 3d6 against 2d8, ties to the defender.\n"));
}

}  // namespace
}  // namespace risk::testing
