// A plugin that was built for ABI version 1 works in every later warcast.
#include <warcast/army/unit.hpp>
#include <warcast/plugin/roster.hpp>

#include "apps/commands/plugins/plugin_tools_test.hpp"
#include "support/throws.hpp"

namespace warcast::testing {
namespace {

class AbiVersion1 : public Cli {
protected:
    AbiVersion1() { write(".local/share/warcast/plugins/veteran.so", read_file(sample_plugin("veteran"))); }
};

TEST_F(AbiVersion1, ARaceKeepsItsFacts) {
    const Json expected{{"name", "Veterans"},
                        {"kind", "race"},
                        {"version", "1.2.3"},
                        {"path", path(".local/share/warcast/plugins/veteran.so")},
                        {"aliases", {"Elders"}},
                        {"weapon", "pike"},
                        {"health", 70},
                        {"damage", 9},
                        {"min_range", 2},
                        {"max_range", 5},
                        {"settings", Json::array()}};
    const Json plugins = json({"plugins", "list"});
    EXPECT_NE(std::ranges::find(plugins, expected), plugins.end()) << plugins;
}

TEST_F(AbiVersion1, ARaceKeepsItsHooks) {
    Roster roster;
    roster.load(sample_plugin("veteran"));
    roster.set("Veterans.damage=11");
    Unit unit(roster.race("Veterans"));
    EXPECT_EQ(unit.take_turn(std::nullopt).blow, 11);
    const Deed second = unit.take_turn(std::nullopt);
    EXPECT_EQ(second.action, Action::miss);
    EXPECT_STREQ(second.note, "tired");
    EXPECT_EQ(unit.receive_blow(20).health, 60);
    unit.rest();
    EXPECT_EQ(unit.health(), 140);
    EXPECT_EQ(unit.state().max_health, 140);
    EXPECT_THROWS_SAYING(unit.receive_blow(13131313131313), PluginError, "the blow is unlucky");
}

TEST_F(AbiVersion1, AGameKeepsItsTables) {
    EXPECT_THAT(text({"dice", "--help"}), HasSubstr("An old game"));
    EXPECT_THAT(text({"dice", "throw", "--help"}),
                AllOf(HasSubstr("Throw a die"), HasSubstr("--stake,--bet COINS"),
                      HasSubstr("What is bet [$STAKE]"), HasSubstr("warcast dice throw --stake 2")));
    EXPECT_THAT(refusal({"dice", "throw"}), HasSubstr("--stake is missing"));
}

TEST_F(AbiVersion1, AGameKeepsWhatTheHostLends) {
    const Words words{"dice", "throw", "--bet", "2", "--seed", "1"};
    EXPECT_THAT(refusal(words), HasSubstr("nobody throws"));
    EXPECT_THAT(text(words, {.input = "the host\n"}),
                AllOf(HasSubstr("the host"), HasSubstr("--stake is 2\n")));
    const Json answer = json(words, {.input = "the host\n"});
    EXPECT_EQ(answer.at("face"), 3);
    EXPECT_EQ(answer.at("json"), 1);
    EXPECT_EQ(answer.at("columns"), 0);
    EXPECT_EQ(json({"history"}).at(0).at("outcome"), "thrown");
    EXPECT_EQ(json({"verify", "last"}).at("ok"), true);
}

TEST(RaceInC, DwarvesTurnThreeBlowsAndThenFightWithBothHands) {
    Roster roster;
    roster.load(sample_plugin("dwarves"));
    Unit dwarf(roster.race("Dwarves"));
    EXPECT_EQ(dwarf.take_turn(std::nullopt).blow, 20);
    for (const std::int64_t damage : {5, 5, 5, 20}) {
        EXPECT_EQ(dwarf.receive_blow(20).damage, damage);
    }
    EXPECT_EQ(dwarf.take_turn(std::nullopt).blow, 40);
    dwarf.rest();
    EXPECT_EQ(dwarf.receive_blow(10).damage, 0);
}

TEST(RaceInC, DwarvesHaveSettingsAndReflect) {
    Roster roster;
    roster.load(sample_plugin("dwarves"));
    roster.set("Dwarves.shield=2");
    const Wound wound = Unit(roster.race("Dwarves")).receive_blow(20);
    EXPECT_EQ(wound.damage, 18);
    EXPECT_EQ(wound.reflect, 4);
    EXPECT_STREQ(wound.note, "shield");
}

}  // namespace
}  // namespace warcast::testing
