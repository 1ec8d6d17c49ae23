#include <filesystem>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class GenerateCommand : public Cli {
protected:
    static Words wish(const std::string& kind, const Words& more = {}) {
        Words words{"generate", "--want", kind, "--count", "3", "--seed", "1", "--out", "exam"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }
};

TEST_F(GenerateCommand, WritesAKeyThatPredictAgreesWith) {
    const Json made = json(wish("victory", {"--recruit"}));
    std::string key = "who,map,outcome,survivors,days\n";
    for (const std::string path : made["maps"]) {
        const Json answer = json({"predict", path, "--recruit"});
        key += "key," + path.substr(path.find('/') + 1) + ",victory," + answer["survivors"].dump() + "," +
               answer["days"].dump() + "\n";
    }
    EXPECT_EQ(made["maps"].size(), 3);
    EXPECT_EQ(read(made["key"]), key);
}

TEST_F(GenerateCommand, WritesKeysThatGradeFindsRight) {
    for (const std::string kind : {"unreachable", "detour"}) {
        const Json graded = json({"grade", json(wish(kind, {"--out", kind}))["key"]});
        EXPECT_EQ(graded[0]["right"], 3) << kind;
    }
}

TEST_F(GenerateCommand, SavesItsRulesAndItsRacesButNoPlugin) {
    text(wish("victory", {"--recruit", "--km-per-day=10", "--set", "Viper.damage=9", "--races",
                          "Wrives,Viper", "--plugins", example("races")}));
    EXPECT_EQ(Json::parse(read("exam/rules.json")),
              Json::parse(R"({"flags": ["--set", "Viper.damage=9", "--recruit", "--km-per-day", "10"],
                              "races": ["Viper", "Wrives"]})"));
}

TEST_F(GenerateCommand, PointsFromVictoriesToTellingMaps) {
    EXPECT_THAT(text(wish("victory")), HasSubstr("--want telling"));
    EXPECT_THAT(text(wish("victory", {"--out", "examen", "--lang", "es"})), HasSubstr("usa --want telling"));
}

TEST_F(GenerateCommand, GivesTheSeedThatItDrew) {
    const Json made = json({"generate", "--want", "detour", "--out", "a/b"});
    text({"generate", "--want", "detour", "--out", "c", "--seed", made["seed"].dump()});
    EXPECT_EQ(read("a/b/map-10.txt"), read("c/map-10.txt"));
}

TEST_F(GenerateCommand, OverwritesNothing) {
    std::filesystem::create_directory(path("exam"));
    write("exam/key.csv", "mine");
    EXPECT_THAT(refusal(wish("victory")), HasSubstr("exam/key.csv already exists"));
    EXPECT_EQ(read("exam/key.csv"), "mine");
    EXPECT_FALSE(std::filesystem::exists(path("exam/map-01.txt")));
    EXPECT_THAT(refusal(wish("victory", {"--out", "map.txt"})), HasSubstr("map.txt is not a folder"));
}

TEST_F(GenerateCommand, LeavesNothingIfTheLastFileDoesNotFit) {
    const Finished failed = run(wish("victory", {"--count", "40"}), with_quota(600));
    EXPECT_EQ(failed.code, 1);
    EXPECT_THAT(failed.err, HasSubstr("cannot write exam/key.csv"));
    EXPECT_FALSE(std::filesystem::exists(path("exam")));
}

TEST_F(GenerateCommand, LeavesOutARaceThatFailsUnlessItIsAskedFor) {
    write("bad.lua", R"(return {name = "Bad", weapon = "none", health = 9, damage = 9, range = {0, 9},
                                take_turn = function() error("broken") end})");
    EXPECT_EQ(run(wish("victory", {"--plugins", "bad.lua", "--races", "Bad,Wrives"})).code, 1);
    const Finished finished = run(wish("victory", {"--plugins", "bad.lua"}));
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err, AllOf(HasSubstr("Bad is left out"), HasSubstr("broken")));
}

TEST_F(GenerateCommand, LeavesOutARaceWithChanceUnlessItIsAskedFor) {
    const std::string chance = "Reralopes.pattern=random";
    EXPECT_THAT(refusal(wish("victory", {"--set", chance, "--races", "Wrives,Reralopes"})),
                HasSubstr("Reralopes uses chance"));
    EXPECT_THAT(text(wish("victory", {"--set", chance})), HasSubstr("Left out for using chance: Reralopes"));
    EXPECT_THAT(read("exam/map-01.txt"), Not(HasSubstr("Reralopes")));
}

TEST_F(GenerateCommand, ShowsEveryRuleOfTheEngineThatCanMatter) {
    const Json made = json(wish("telling", {"--count", "8"}));
    Words unshown;
    for (const Json& departure : made["unshown"]) {
        if (departure["flags"][0] != "--set") {
            unshown.push_back(departure["flags"][1]);
        }
    }
    EXPECT_EQ(unshown, (Words{"round-days=road", "recruits-stand=queue", "recruits-stand=back",
                              "recruits-rest=yes", "fall-back=never"}));
    EXPECT_EQ(made["unshown"][0]["reason"], "it matters only with --km-per-day");
}

TEST_F(GenerateCommand, TakesRacesInLua) {
    const auto with_scripts = [](Words words) {
        words.insert(words.end(), {"--plugins", example("races")});
        return words;
    };
    const Json made = json(with_scripts(wish("detour", {"--races", "Bramble,Viper"})));
    for (const std::string path : made["maps"]) {
        EXPECT_THAT(read(path), Not(HasSubstr("Wrives")));
        EXPECT_EQ(json(with_scripts({"predict", path}))["outcome"], "defeat");
        EXPECT_EQ(json(with_scripts({"plan", path}))["status"], "optimal");
    }
}

TEST_F(GenerateCommand, SpeaksSpanish) {
    EXPECT_THAT(text(wish("impossible", {"--lang", "es"})), HasSubstr("ninguna ruta gana"));
}

}  // namespace
}  // namespace warcast::testing
