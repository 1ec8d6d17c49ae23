#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

/// The findings of one grade, as "PART CHECK: DETAIL".
Words findings(const Json& answer, const char* result) {
    Words found;
    for (const Json& check : answer.at("checks")) {
        if (check.at("result") == result) {
            found.push_back(check.at("part").get<std::string>() + " " + check.at("check").get<std::string>() +
                            ": " + check.at("detail").get<std::string>());
        }
    }
    return found;
}

TEST_F(PluginTools, EveryBundledPluginPassesWithoutAWarning) {
    const Json plugins = json({"plugins", "list"});
    ASSERT_GE(plugins.size(), 4);
    for (const Json& plugin : plugins) {
        const Json answer = json({"plugins", "check", plugin.at("path")});
        EXPECT_EQ(answer.at("ok"), true) << answer;
        EXPECT_THAT(findings(answer, "warning"), IsEmpty());
        EXPECT_THAT(findings(answer, "ok"),
                    ::testing::Contains(StartsWith(plugin.at("name").get<std::string>() + " determinism")));
    }
}

TEST_F(PluginTools, SoundPluginsPass) {
    for (const std::string& file : {sample_plugin("dwarves"), sample_plugin("veteran"), plant("sound"),
                                    std::string(WARCAST_FIXTURE_PLUGINS "/races.so")}) {
        EXPECT_THAT(text({"plugins", "check", file}),
                    AllOf(HasSubstr(file + " passes."), Not(HasSubstr("warning"))));
    }
}

TEST_F(PluginTools, RacesWithChanceAFoeAndEffectsPass) {
    const Json answer = json({"plugins", "check", WARCAST_EFFECT_PLUGINS "/effects.so"});
    EXPECT_THAT(findings(answer, "warning"), IsEmpty());
    EXPECT_THAT(findings(answer, "ok"),
                AllOf(::testing::Contains(StartsWith("Ticks determinism: it uses chance")),
                      ::testing::Contains(StartsWith("Asps determinism: the same answers")),
                      Not(::testing::Contains(StartsWith("Briars hooks: receive_blow")))));
}

TEST_F(PluginTools, CheckTakesABareFileName) {
    write("dwarves.so", read_file(sample_plugin("dwarves")));
    EXPECT_EQ(json({"plugins", "check", "dwarves.so"}).at("ok"), true);
}

TEST_F(PluginTools, WhatAPluginPrintsStaysOutOfTheAnswer) {
    EXPECT_EQ(json({"plugins", "check", plant("chatty")}).at("ok"), true);
}

TEST_F(PluginTools, CheckLoadsNoOtherPlugin) {
    plant("entry_aborts");
    EXPECT_EQ(json({"--plugins", "extra", "plugins", "check", sample_plugin("dwarves")}).at("ok"), true);
}

TEST_F(PluginTools, CheckRefusesWhatIsNoFile) {
    EXPECT_THAT(refusal({"plugins", "check", "absent.so"}), HasSubstr("absent.so: No such file"));
    EXPECT_THAT(refusal({"plugins", "check", "."}), HasSubstr("it is not a file"));
    EXPECT_THAT(refusal({"plugins", "check", sample_plugin("dwarves"), "--timeout", "0"}),
                HasSubstr("--timeout"));
}

TEST_F(PluginTools, AHangIsReported) {
    const std::string file = plant("hangs");
    const Finished finished = run({"plugins", "check", file, "--timeout", "1"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.out, AllOf(HasSubstr("it hangs in "), HasSubstr(file + " has 1 fault.")));
}

TEST_F(PluginTools, TheChildSpeaksTheReadersLanguageExceptInJson) {
    const std::string file = plant("crashes");
    EXPECT_THAT(run({"plugins", "check", file, "--lang", "es"}).out, HasSubstr("receive_blow de Flawed"));
    EXPECT_THAT(run({"plugins", "check", file, "--lang", "es", "--json"}).out,
                HasSubstr("Flawed's receive_blow"));
}

TEST_F(PluginTools, CheckTakesAFileThatLooksLikeAFlag) {
    write("-d.so", read_file(sample_plugin("dwarves")));
    EXPECT_THAT(text({"plugins", "check", "--", "-d.so"}), HasSubstr("-d.so passes."));
}

TEST_F(PluginTools, ACommandWithoutHelpIsOnlyAWarning) {
    EXPECT_THAT(findings(json({"plugins", "check", WARCAST_FIXTURE_PLUGINS "/coin.so"}), "warning"),
                ::testing::ElementsAre("coin help: cheat lacks a summary or an example"));
}

TEST_F(PluginTools, OnlyACounterThatIsNeedlessOrNeverSetGetsAWarning) {
    const Json answer = json({"plugins", "check", sample_plugin("counters")});
    EXPECT_EQ(answer.at("ok"), true);
    EXPECT_THAT(
        findings(answer, "warning"),
        ::testing::UnorderedElementsAre(
            StartsWith("Idle counters: its own member 1 keeps counting to no effect"),
            AllOf(StartsWith("Thirds counters"), HasSubstr("keep a remainder, modulo 3")),
            StartsWith("Misnamed counters: its own member 1 is read, but no hook was seen to set it")));
}

TEST_F(PluginTools, CheckNamesTheHooksThatActAsDefaults) {
    Words hooks = findings(json({"plugins", "check", WARCAST_FIXTURE_PLUGINS "/races.so"}), "ok");
    std::erase_if(hooks, [](const std::string& finding) { return !finding.starts_with("Berserkers hooks"); });
    EXPECT_THAT(hooks, ::testing::ElementsAre(HasSubstr("receive_blow acts as the default")));
    EXPECT_THAT(text({"plugins", "check", WARCAST_FIXTURE_PLUGINS "/races.so"}),
                HasSubstr("rest acts as the default"));
}

class Faulty : public FlawedPluginTest {};

TEST_P(Faulty, FailsTheCheck) {
    const Finished finished = run({"plugins", "check", file, "--json"});
    const Json answer = Json::parse(finished.out);
    EXPECT_EQ(finished.code, 1);
    EXPECT_EQ(answer.at("ok"), false);
    EXPECT_EQ(answer.at("path"), file);
    EXPECT_THAT(findings(answer, "fault"), ::testing::ElementsAre(HasSubstr(GetParam().cause)));
}

const std::vector<Flaw> flaws_that_fail{
    {"crashes", "it crashed in Flawed's receive_blow: Segmentation fault"},
    {"entry_aborts", "it crashed in loading: Aborted"},
    {"exits", "it ended the process in Flawed's rest, with exit code 0"},
    {"global", "Flawed determinism: take_turn answered differently"},
    {"rare_global", "Flawed determinism: take_turn answered differently"},
    {"chance", "Flawed determinism: take_turn answered differently"},
    {"chance_once", "Flawed determinism: it answers differently in each process"},
    {"buffer", "was overwritten"},
    {"command_clash", "predict tables: warcast has a command of that name"},
    {"option_clash", "json"},
    {"game_global", "wheel determinism: spin plays differently"},
    {"game_peeks", "wheel determinism: spin plays differently"},
    {"game_throws", "wheel spin failed: the wheel came off"},
    {"game_gives_up", "spin says that it was interrupted"}};
INSTANTIATE_TEST_SUITE_P(Plugin, Faulty, ::testing::ValuesIn(flaws_that_fail));

class Doubtful : public FlawedPluginTest {};

TEST_P(Doubtful, PassesWithAWarning) {
    EXPECT_THAT(findings(json({"plugins", "check", file}), "warning"),
                ::testing::ElementsAre(HasSubstr(GetParam().cause)));
}

const std::vector<Flaw> flaws_that_warn{{"no_version", "library version"},
                                        {"overheals", "rest left a unit with 501 health"},
                                        {"counter", "keep a remainder"},
                                        {"fixed_damage", "--set"},
                                        {"bad_example", "unknown option \"--fast\""}};
INSTANTIATE_TEST_SUITE_P(Plugin, Doubtful, ::testing::ValuesIn(flaws_that_warn));

}  // namespace
}  // namespace warcast::testing
