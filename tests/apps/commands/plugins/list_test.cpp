#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

TEST_F(PluginTools, ListShowsRacesAndGamesAndWhereItLooked) {
    EXPECT_THAT(
        text({"plugins", "list"}, with_fixtures()),
        AllOf(ContainsRegex("Wrives +race +1.0.0 +108 health, 113 damage, 14-28 m"),
              ContainsRegex("coin +game +0.1 +Toss a coin"),
              HasSubstr(WARCAST_FIXTURE_PLUGINS "\n  " + path(".local/share/warcast/plugins").string() +
                        "\n  " WARCAST_BUNDLED_PLUGINS)));
}

TEST_F(PluginTools, ListShowsOverrides) {
    EXPECT_THAT(text({"plugins", "list", "--set", "Wrives.health=5"}), HasSubstr(" 5 health, 113 damage"));
}

TEST_F(PluginTools, ListShowsSettingsInForce) {
    const Words list{"plugins", "list", "--plugins", WARCAST_EFFECT_PLUGINS, "--set", "Asps.venom=4"};
    EXPECT_THAT(text(list), AllOf(ContainsRegex("Asps.venom +4 +a whole number +What a bitten"),
                                  ContainsRegex("Ticks.aim +shaky +shaky or sure")));
    EXPECT_EQ(json(list).at(0).at("settings"), Json::parse(R"([{"name": "venom", "value": 4, "choices": [],
        "help": "What a bitten unit loses on each turn"}])"));
}

TEST_F(PluginTools, TheWorkingDirectoryIsNotSearched) {
    write("dwarves.so", read_file(sample_plugin("dwarves")));
    EXPECT_THAT(text({"plugins", "list"}, {.environment = {{"WARCAST_PLUGIN_PATH", ":"}}}),
                Not(HasSubstr("Dwarves")));
    EXPECT_THAT(text({"plugins", "list", "--plugins", "."}), HasSubstr("Dwarves"));
}

TEST_F(PluginTools, AFolderThatCannotBeSearchedIsAWarning) {
    const Finished finished =
        run({"plugins", "list"}, {.environment = {{"WARCAST_PLUGIN_PATH", "map.txt/x"}}});
    EXPECT_THAT(finished.err, HasSubstr("map.txt/x: cannot look for plugins"));
    EXPECT_THAT(finished.out, HasSubstr("Wrives"));
}

}  // namespace
}  // namespace warcast::testing
