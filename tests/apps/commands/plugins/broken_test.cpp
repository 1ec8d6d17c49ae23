// A broken plugin is named with its cause, and the others keep working.
#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

class Unloadable : public FlawedPluginTest {};

TEST_P(Unloadable, IsSkippedWithItsFileAndCause) {
    const Finished finished =
        run({"--plugins", "extra", "battle", "9", "Wrives", "1", "Reralopes", "--json"});
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err, AllOf(HasSubstr(file + ": "), HasSubstr(GetParam().cause)));
    EXPECT_EQ(Json::parse(finished.out)["outcome"], "victory");

    const Finished checked = run({"plugins", "check", file});
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(checked.out, AllOf(HasSubstr(file), HasSubstr(GetParam().cause)));
}

const std::vector<Flaw> flaws_of_loading{
    {"truncated", "the library is truncated"},
    {"text", "it is not a shared library"},
    {"foreign", "for this kind of machine"},
    {"no_entry", "it lacks the symbol warcast_plugin_entry"},
    {"unbound", "it cannot be loaded: undefined symbol: defined_nowhere"},
    {"newer_abi", "it needs ABI version 2, and this warcast has version 1"},
    {"entry_throws", "its entry threw"},
    {"entry_null", "its entry returned NULL"},
    {"empty", "it holds no race and no game"},
    {"short_facts", "gives its size as 16"},
    {"no_facts", "a race has no facts"},
    {"no_hook", "Flawed lacks one of its hooks"},
    {"bad_name", "\"Two words\" is no name for a race"},
    {"no_health", "Flawed has health 0"},
    {"backward_range", "Flawed has max_range 5, which must lie from 6"},
    {"twin_races", "it uses the name Flawed twice"},
    {"no_commands", "the game wheel has no commands"},
    {"no_function", "the command spin has no function"},
    {"twin_commands", "two commands named spin"}};
INSTANTIATE_TEST_SUITE_P(Plugin, Unloadable, ::testing::ValuesIn(flaws_of_loading));

class Misbehaving : public FlawedPluginTest {};

TEST_P(Misbehaving, FailsOnlyTheBattlesThatItIsIn) {
    const Finished finished =
        run({"--plugins", "extra", "battle", "9", "Flawed", "9", "Wrives", "--rests", "1"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.err, HasSubstr(file + ": " + GetParam().cause));
    EXPECT_EQ(json({"--plugins", "extra", "battle", "9", "Wrives", "1", "Reralopes"})["outcome"], "victory");

    const Finished checked = run({"plugins", "check", file});
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(checked.out, HasSubstr(GetParam().cause));
}

const std::vector<Flaw> flaws_of_hooks{
    {"throws", "Flawed's take_turn failed: the spear broke"},
    {"throws_oddly", "Flawed's take_turn failed: it threw something that is no std::exception"},
    {"throws_across", "Flawed's take_turn failed: it threw an exception across the C boundary"},
    {"fails", "Flawed's take_turn failed"},
    {"odd_action", "Flawed's take_turn gave the unknown action 9"},
    {"negative_blow", "Flawed's take_turn dealt a negative blow, -1"},
    {"huge_blow", "Flawed's take_turn dealt too large a blow"},
    {"negative_damage", "Flawed's receive_blow gave negative damage, -5"},
    {"self_harm", "Flawed's rest left a unit with 0 health"}};
INSTANTIATE_TEST_SUITE_P(Plugin, Misbehaving, ::testing::ValuesIn(flaws_of_hooks));

TEST_F(PluginTools, OfTwoRacesWithOneNameTheFirstFoundWins) {
    const std::string first = plant("namesake");
    const Finished finished = run({"--plugins", "extra", "plugins", "list"});
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err,
                HasSubstr("wrives.so: its Wrives is left out, since " + first + " has that name"));
    EXPECT_THAT(finished.out, AllOf(HasSubstr(first), HasSubstr("Reralopes"), Not(HasSubstr("wrives.so"))));
}

TEST_F(PluginTools, AGameCannotTakeTheNameOfACommand) {
    const std::string file = plant("command_clash");
    EXPECT_THAT(run({"--plugins", "extra", "--help"}).err,
                HasSubstr(file + ": skipped the game predict: warcast has a command of that name"));
    EXPECT_TRUE(json({"--plugins", "extra", "predict", "map.txt"}).contains("outcome"));
}

}  // namespace
}  // namespace warcast::testing
