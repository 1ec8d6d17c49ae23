// A run keeps its scripts, settings and seed, and its replay gives the cause of each change of health.
#include "apps/cli_test.hpp"

namespace warcast::testing {

class LoggedScripts : public Cli {
protected:
    void write_race(const std::string& name, const std::string& blow = "self.damage + roll(self.die)") {
        write("gamblers.lua", "return {name = '" + name +
                                  "', health = 90, damage = 9, range = {0, 9}, settings = {die = 6},\n"
                                  "take_turn = function(self) return strike(" +
                                  blow + ", {poison = 2}) end}\n");
    }

    void record(const std::string& name) {
        write_race(name);
        text({"battle", "9", name, "9", "Reralopes", "--plugins", "gamblers.lua", "--seed", "41", "--set",
              name + ".die=20"});
    }
};

TEST_F(LoggedScripts, VerifyOnceTheirFileIsGone) {
    record("Gamblers");
    EXPECT_THAT(text({"verify", "1", "--plugins", "gamblers.lua"}), Not(HasSubstr("copy")));
    std::filesystem::remove(path("gamblers.lua"));
    EXPECT_THAT(text({"verify", "1"}),
                HasSubstr("gamblers.lua is out of reach, so the log's copy was played"));
    EXPECT_EQ(json({"verify", "--all"})["runs"][0]["stored_scripts"], Json({"gamblers.lua"}));
    EXPECT_THAT(run({"verify", "1", "--set", "Gamblers.damage=70"}).out, HasSubstr("first differs"));
    EXPECT_THAT(refusal({"verify", "1", "--set", "Gamblers.dice=4"}), HasSubstr("dice"));
}

TEST_F(LoggedScripts, AreNamedOnceWhenAllRunsAreVerified) {
    record("Gamblers");
    record("Gamblers");
    write_race("Gamblers", "roll(self.die) + self.damage");
    EXPECT_EQ(text({"verify", "--all"}),
              "Verified 2 of 2 runs.\ngamblers.lua is out of reach, so the log's copy was played.\n"
              "Later edits were not tested: name the script with --plugins to play it as it is now.\n");
    EXPECT_EQ(
        text({"verify", "--all", "--plugins", "gamblers.lua"}),
        "Verified 2 of 2 runs.\nThe script of Gamblers has changed since, and was played as it is now.\n");
}

TEST_F(LoggedScripts, ComeBeforeACompiledRaceOfTheSameName) {
    record("Wrives");
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
}

TEST_F(LoggedScripts, GiveWayToAChangedFileAndSaySo) {
    record("Gamblers");
    write_race("Gamblers", "roll(self.die) + self.damage");
    EXPECT_THAT(text({"verify", "1", "--plugins", "gamblers.lua"}), HasSubstr("Gamblers has changed"));
    write_race("Gamblers", "1");
    const Finished finished = run({"verify", "1", "--plugins", "gamblers.lua"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.out,
                AllOf(HasSubstr("first differs at event 3"), ContainsRegex("Gamblers .* changed")));
}

TEST_F(LoggedScripts, KeepTheirFirstDifferenceWhenTheyFailAfterIt) {
    record("Gamblers");
    write_race("Gamblers", "self.health < 90 and error('too weak') or 1");
    const Json verified = Json::parse(run({"verify", "1", "--plugins", "gamblers.lua", "--json"}).out);
    EXPECT_EQ(verified["difference"]["seq"], 3);
    EXPECT_TRUE(verified.at("now").is_null());
    EXPECT_THAT(run({"verify", "--all", "--plugins", "gamblers.lua"}).out,
                ContainsRegex("^Run 1 differs, and cannot be played to its end: .*too weak"));
}

TEST_F(LoggedScripts, ShowTheirSeedAndEffects) {
    record("Gamblers");
    EXPECT_THAT(text({"replay", "1"}),
                AllOf(HasSubstr("Seed: 41"), HasSubstr("their #1 is poisoned, at 2 a turn")));
    EXPECT_THAT(text({"stats", "1"}), HasSubstr("Seed: 41"));
    EXPECT_EQ(json({"stats", "1"})["seed"], "41");
    EXPECT_THAT(text({"compare", "1", "1"}), ContainsRegex("Seed +41 +41"));
    const Words csv = lines_of(text({"export", "1", "--limit", "4"}));
    EXPECT_THAT(csv.at(0), ::testing::EndsWith(
                               "healed,target_healed,poison,reflect,recoil,poison_damage,again,damage_note"));
    EXPECT_THAT(csv.at(3), ::testing::EndsWith(",,,2,,,,,"));
    EXPECT_THAT(csv.at(4), ::testing::EndsWith(",,,,,,2,,"));
}

TEST_F(Cli, TellsWhatARestGaveOnlyInAReplay) {
    const std::string line = "the front unit gains 50 health, reaching 158";
    EXPECT_THAT(text({"predict", "map.txt"}), Not(HasSubstr(line)));
    EXPECT_THAT(text({"replay", "1"}), HasSubstr(line));
    EXPECT_THAT(text({"export", "1"}), Not(HasSubstr(line)));
}

}  // namespace warcast::testing
