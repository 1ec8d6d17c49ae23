#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class IdleFlags : public Cli {
protected:
    [[nodiscard]] std::string notices(const Words& words) const {
        const Finished finished = run(words);
        EXPECT_EQ(finished.code, 0) << finished.err;
        return finished.err;
    }
};

TEST_F(IdleFlags, ALoneBattleNoticesEachRuleOfAMarchAndNoOther) {
    for (const auto& [rule, is_idle] : {std::pair("recruits=all", true),
                                        {"stop-days=none", true},
                                        {"misses=land", false},
                                        {"after-faint=ours", false}}) {
        for (Words words :
             {Words{"battle", "5", "Wrives", "5", "Reralopes"}, Words{"matchups", "--count", "5"},
              Words{"balance", "Wrives.damage", "--count", "2", "--from", "1", "--to", "2"}}) {
            words.insert(words.end(), {"--rule", rule});
            EXPECT_EQ(notices(words).find(std::string(rule) + " has no effect") != std::string::npos, is_idle)
                << words[0] << " " << rule;
        }
    }
}

TEST_F(IdleFlags, ARuleThatNeedsAnotherFlagNamesIt) {
    const auto generate = [this](const std::string& folder, const std::string& flag) {
        return notices({"generate", "--want=victory", "--count=1", "--seed=1", "--out", folder,
                        "--rule=recruits-stand=back", flag});
    };
    EXPECT_THAT(generate("a", "--roads=two-way"),
                HasSubstr("--rule recruits-stand=back has no effect: it matters only with --recruit"));
    EXPECT_EQ(generate("b", "--recruit"), "");
}

TEST_F(IdleFlags, ASettingNeedsItsRaceAndARangeNeedsADistance) {
    const auto explain = [this](const std::string& setting) {
        return notices({"explain", "map.txt", "--set", setting});
    };
    EXPECT_THAT(explain("Radaiteran.damage=9"), HasSubstr("that race does not fight here"));
    EXPECT_THAT(explain("Wrives.range=90"), HasSubstr("only with --distance"));
    EXPECT_EQ(explain("wrives.damage=9"), "");
}

TEST_F(IdleFlags, EveryCommandNoticesASettingOfARaceThatDoesNotFight) {
    for (Words words : {Words{"predict", "map.txt"},
                        {"predict", "map.txt", "--odds"},
                        {"check", "map.txt"},
                        {"draw", "map.txt", "-o", "-"},
                        {"battle", "5", "Wrives", "5", "Reralopes"},
                        {"matchups", "--races", "Wrives,Reralopes"},
                        {"risk", "odds", "3", "2"},
                        {"balance", "Wrives.damage", "--count", "2", "--against", "Reralopes"}}) {
        EXPECT_THAT(notices(words), Not(HasSubstr("no effect"))) << words[0];
        words.insert(words.end(), {"--set", "Radaiteran.damage=9"});
        EXPECT_THAT(notices(words), HasSubstr("Radaiteran.damage=9 has no effect")) << words[0];
    }
}

TEST_F(IdleFlags, AMarchNoticesARuleThatAnotherFlagOverrides) {
    EXPECT_THAT(notices({"plan", "map.txt", "--recruit", "--rule", "recruits=none"}),
                HasSubstr("it yields to"));
    EXPECT_THAT(notices({"predict", "map.txt", "--via", "1,3,4", "--route", "fastest"}),
                HasSubstr("--via chooses"));
    EXPECT_EQ(notices({"predict", "map.txt", "--km-per-day", "10", "--rule", "round-days=road"}), "");
}

TEST_F(IdleFlags, ADrawingNoticesTheRulesThatItDoesNotShow) {
    EXPECT_THAT(notices({"draw", "map.txt", "-o", "-", "--route", "--recruit"}),
                HasSubstr("--recruit has no effect"));
    EXPECT_EQ(notices({"draw", "map.txt", "-o", "-", "--route", "--roads", "one-way", "--km-per-day", "3"}),
              "");
}

TEST_F(IdleFlags, ACommandNoticesAFlagThatItNeverAsksFor) {
    EXPECT_THAT(notices({"history", "--set", "Wrives.damage=9"}),
                HasSubstr("--set Wrives.damage=9 has no effect"));
    EXPECT_THAT(notices({"rules", "--db", "other.db"}), HasSubstr("--db other.db has no effect"));
    EXPECT_EQ(notices({"rules", "--no-record", "--json", "--lang", "es", "--set", "Wrives.damage=9"}), "");
    EXPECT_EQ(notices({"--db", "other.db", "predict", "map.txt"}), "");
    EXPECT_EQ(notices({"risk", "odds", "3", "2", "--plugins", example("races")}), "");
}

}  // namespace
}  // namespace warcast::testing
