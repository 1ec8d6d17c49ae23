#include <warcast/plugin/library_cache.hpp>

#include "apps/commands/plugins/plugin_tools_test.hpp"
#include "support/rosters.hpp"
#include "support/throws.hpp"

namespace warcast::testing {
namespace {

TEST(Roster, FindsARaceByNameOrAliasInAnyCase) {
    EXPECT_EQ(bundled().race("nORTACHIAN").name(), "Nortaichian");
    EXPECT_EQ(bundled().find_race("Elves"), nullptr);
    EXPECT_EQ(bundled().find_game("coin"), nullptr);
    EXPECT_EQ(everyone().find_game("coin")->find_command("toss")->summary, "Call, and toss");
}

TEST(Roster, AdvisesOnAnUnknownRace) {
    EXPECT_REFUSED(bundled().race("Wrivs"), "did you mean Wrives?");
    EXPECT_REFUSED(bundled().race("Elves"), "searched for in " WARCAST_BUNDLED_PLUGINS);
    EXPECT_EQ(Roster().advice_on("Elves"), "no race is loaded");
}

TEST(Roster, SearchesAFolderOnce) {
    EXPECT_EQ(Roster({WARCAST_BUNDLED_PLUGINS, WARCAST_BUNDLED_PLUGINS "/."}).folders().size(), 1);
}

TEST_F(PluginTools, ACacheKeepsALibraryUntilItIsWritten) {
    LibraryCache cache;
    write("race.so", read_file(sample_plugin("dwarves")));
    const std::weak_ptr<const Library> first = cache.load(path("race.so"));
    const auto races = [&] { return Roster({path("race.so")}, log::to_logger, &cache).races().size(); };
    EXPECT_EQ(races(), 1);
    EXPECT_FALSE(first.expired());

    const auto written = std::filesystem::last_write_time(path("race.so"));
    std::filesystem::remove(path("race.so"));
    write("race.so", read_file(sample_plugin("walk")));
    std::filesystem::last_write_time(path("race.so"), written + std::chrono::seconds(1));
    EXPECT_EQ(races(), 0);
    EXPECT_TRUE(first.expired());
}

TEST(Roster, OverridesFactsInOneCopyAlone) {
    Roster roster = bundled();
    const auto facts_after = [&](const char* assignment) {
        roster.set(assignment);
        const warcast_facts& facts = roster.race("Wrives").facts();
        return std::array{facts.health, facts.damage, facts.min_range, facts.max_range};
    };
    using ::testing::ElementsAre;
    EXPECT_THAT(facts_after("wrives.health=7"), ElementsAre(7, 113, 14, 28));
    EXPECT_THAT(facts_after("Wrives.damage=0"), ElementsAre(7, 0, 14, 28));
    EXPECT_THAT(facts_after("Wrives.range=40"), ElementsAre(7, 0, 14, 40));
    EXPECT_THAT(facts_after("Wrives.range=2-3"), ElementsAre(7, 0, 2, 3));
    EXPECT_THAT(facts_after("Wrives.min_range=1"), ElementsAre(7, 0, 1, 3));
    EXPECT_THAT(facts_after("Wrives.max_range=9"), ElementsAre(7, 0, 1, 9));
    EXPECT_EQ(bundled().race("Wrives").facts().health, 108);
}

TEST(Roster, RefusesABadOverride) {
    for (const Flaw& flaw : std::vector<Flaw>{{"Wrives=3", "is not RACE.FACT=N"},
                                              {"Wrives.health", "is not RACE.FACT=N"},
                                              {"Elves.health=3", "unknown race"},
                                              {"Wrives.speed=3", "unknown fact \"speed\""},
                                              {"Wrives.health=0", "Wrives.health"},
                                              {"Wrives.damage=1000000000001", "limit"},
                                              {"Wrives.range=3", "give both ends"}}) {
        Roster roster = bundled();
        EXPECT_REFUSED(roster.set(flaw.name), flaw.cause);
    }
}

TEST_F(PluginTools, ALibraryThatFailsAddsNothing) {
    Roster roster;
    EXPECT_THROW(roster.load(plant("no_commands")), PluginError);
    EXPECT_THAT(roster.races(), IsEmpty());
}

TEST_F(PluginTools, ALibraryCutAnywhereIsRefused) {
    const std::string whole = read_file(sample_plugin("dwarves"));
    for (std::size_t size = whole.size() - 1; size >= 4; size = size * 9 / 10) {
        write("cut.so", whole.substr(0, size));
        EXPECT_THROWS_SAYING(Library(path("cut.so")), PluginError, "truncated") << size;
    }
}

TEST_F(PluginTools, AnErrorGivesItsFileAndItsCauseApart) {
    try {
        const Library library(path("absent.so"));
        FAIL();
    } catch (const PluginError& error) {
        EXPECT_STREQ(error.cause(), "it cannot be read: No such file or directory");
        EXPECT_EQ(error.what(), path("absent.so").string() + ": " + error.cause());
    }
}

}  // namespace
}  // namespace warcast::testing
