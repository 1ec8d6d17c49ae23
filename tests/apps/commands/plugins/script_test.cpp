// `plugins new`, `list` and `check`, for races in Lua.
#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

class Scripts : public PluginTools {
protected:
    /// What a failed check prints of a race whose take_turn, on line 2, has this body.
    std::string faults_of(const std::string& body) const {
        write("orcs.lua",
              "return {name = 'Orcs', weapon = 'club', health = 50, damage = 9, range = {0, 1},\n"
              "take_turn = function(self, foe) " +
                  body + " end}\n");
        const Finished finished = run({"plugins", "check", "orcs.lua", "--json"});
        EXPECT_EQ(finished.code, 1) << finished.out;
        return finished.out;
    }
};

TEST_F(Scripts, AreFoundAndNamedInAnyLetterCase) {
    const std::string rest =
        "', health = 5, damage = 1, range = {0, 1}, take_turn = function() return hold() end}";
    write("extra/A.LUA", "return {name = 'Ñandú" + rest);
    write("extra/b.Lua", "return {name = 'N\u0303ANDU\u0301" + rest);
    const Finished finished =
        run({"battle", "1", "ÑANDÚ", "1", "ñandú", "--plugins", "extra", "--set", "ñAndÚ.health=7"});
    EXPECT_THAT(finished.out, HasSubstr("our 1 against 1 Ñandú"));
    EXPECT_THAT(finished.err, HasSubstr("A.LUA has that name"));
    EXPECT_THAT(text({"plugins", "check", "extra/A.LUA"}), HasSubstr("A.LUA passes"));
    EXPECT_EQ(json({"verify", "last"})["ok"], true);
}

TEST_F(Scripts, KeepTheirOwnWordsInASpanishError) {
    for (const auto& [source, words] :
         {std::pair{"error('10.0.2, 1.5')", ": 10.0.2, 1.5"}, {"return _G['1.5']", "el nombre \"1.5\""}}) {
        write("BAD.LUA", source);
        EXPECT_THAT(run({"plugins", "list", "--plugins", "BAD.LUA", "--lang", "es"}).err, HasSubstr(words));
    }
}

TEST_F(Scripts, ANewOneFightsWithTheCommandsPrinted) {
    const Json answer = json({"plugins", "new", "Dragón", "it's new", "--lua"});
    EXPECT_EQ(answer.at("files"), Json::array({"it's new/Dragón.lua"}));
    ASSERT_THAT(answer.at("commands"), Not(IsEmpty()));
    for (const Json& command : answer.at("commands")) {
        EXPECT_THAT(text({"-c", command}, {.program = "sh"}), HasSubstr("Dragón")) << command;
    }
    EXPECT_TRUE(
        json({"battle", "1", "Drago\u0301n", "1", "Wrives", "--plugins", "it's new"})["run"].is_number());
}

TEST_F(Scripts, ANewOneIsListedAndPassesTheCheck) {
    text({"plugins", "new", "Elves", "--lua"});
    EXPECT_THAT(text({"plugins", "list", "--plugins", "Elves.lua"}),
                AllOf(ContainsRegex("Elves +race +100 health"), ContainsRegex("Elves.dodge +20")));
    EXPECT_THAT(
        text({"plugins", "check", "Elves.lua"}),
        AllOf(HasSubstr("it uses chance"), HasSubstr("Elves.lua passes."), Not(HasSubstr("warning"))));
}

TEST_F(Scripts, NewComposesAccents) {
    EXPECT_EQ(json({"plugins", "new", "N\u0303andu\u0301es", "--lua"}).at("name"), "Ñandúes");
    EXPECT_THAT(read("Ñandúes.lua"), HasSubstr("name = \"Ñandúes\""));
    EXPECT_THAT(refusal({"--plugins", ".", "plugins", "new", "N\u0303andu\u0301es", "out", "--lua"}),
                HasSubstr("is taken"));
}

TEST_F(Scripts, NewNeverOverwrites) {
    write("Elves.lua", "mine");
    EXPECT_THAT(refusal({"plugins", "new", "Elves", "--lua"}), HasSubstr("Elves.lua already exists"));
    EXPECT_EQ(read("Elves.lua"), "mine");
}

TEST_F(Scripts, NewRefusesABadName) {
    for (const char* name :
         {"", "9lives", "two words", "../up", "a\"b", "a\\", "a\nb", "_x", "a\xff", "a\u00a0b", "a☃"}) {
        EXPECT_THAT(refusal({"plugins", "new", name, "out", "--lua"}), HasSubstr("is no name for a new race"))
            << name;
    }
    EXPECT_THAT(refusal({"plugins", "new", std::string(61, 'a'), "out", "--lua"}), HasSubstr("limit"));
    EXPECT_FALSE(std::filesystem::exists(path("out")));
}

TEST_F(Scripts, EveryExamplePassesWithoutAWarning) {
    int examples = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(WARCAST_SOURCE "/docs/examples/races")) {
        if (file.is_regular_file()) {
            ++examples;
            EXPECT_THAT(text({"plugins", "check", file.path()}), Not(HasSubstr("warning"))) << file;
        }
    }
    EXPECT_GE(examples, 10);
}

TEST_F(Scripts, CheckNamesTheLineOfATypo) {
    EXPECT_THAT(faults_of("return strike(1 +)"), HasSubstr("line 2: "));
    EXPECT_THAT(faults_of("return strike(self.damge)"), HasSubstr("line 2: "));
}

TEST_F(Scripts, CheckFindsAFaultBehindARareRollOrAWeakFoe) {
    for (const std::string rarely : {"chance(1, 1000000)", "roll(1000000) == 1000000", "foe.health < 5"}) {
        EXPECT_THAT(faults_of("if " + rarely + " then error('found') end return strike(self.damage)"),
                    HasSubstr("found"))
            << rarely;
    }
}

}  // namespace
}  // namespace warcast::testing
