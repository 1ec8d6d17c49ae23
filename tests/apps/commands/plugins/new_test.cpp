#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

namespace fs = std::filesystem;

// A keyword for a name, and a folder that the shell would trip over.
TEST_F(PluginTools, ANewRaceBuildsWithTheCommandsPrinted) {
    const Json answer = json({"plugins", "new", "class", "it's new"});
    Launch shell{.environment = {{"CXXFLAGS", "-Wall -Wextra -Werror"}}, .program = "sh"};
    std::string shown;
    for (const Json& command : answer.at("commands")) {
        shown = text({"-c", command}, shell);
    }
    EXPECT_THAT(shown, ContainsRegex("class.*Wrives"));
}

TEST_F(PluginTools, NewWritesToAFolderOfTheRacesName) {
    EXPECT_THAT(
        text({"plugins", "new", "Dark-elves"}),
        AllOf(HasSubstr("Dark-elves/dark-elves.hpp"), HasSubstr("--plugins Dark-elves/build matchups")));
    EXPECT_THAT(read("Dark-elves/dark-elves.hpp"),
                AllOf(HasSubstr("struct DarkElvesWarrior"), HasSubstr(".name = \"Dark-elves\"")));
    for (const auto& file : fs::directory_iterator(path("Dark-elves"))) {
        EXPECT_THAT(read_file(file), Not(HasSubstr("@"))) << file;
    }
}

TEST_F(PluginTools, NewSuitsItsCommandsToThePath) {
    write("bin/ninja", "");
    fs::permissions(path("bin/ninja"), fs::perms::owner_all);
    fs::create_symlink(WARCAST_PROGRAM, path("bin/warcast"));
    EXPECT_THAT(text({"plugins", "new", "Elves"}, {.environment = {{"PATH", path("bin")}}}),
                AllOf(HasSubstr(" -G Ninja\n"), HasSubstr("\n  warcast --plugins")));
}

TEST_F(PluginTools, NewNeverOverwrites) {
    write("Elves/elves_test.cpp", "mine");
    EXPECT_THAT(refusal({"plugins", "new", "Elves"}), HasSubstr("Elves/elves_test.cpp already exists"));
    EXPECT_EQ(read("Elves/elves_test.cpp"), "mine");
    EXPECT_FALSE(fs::exists(path("Elves/CMakeLists.txt")));

    fs::create_symlink("elsewhere", path("CMakeLists.txt"));
    EXPECT_THAT(refusal({"plugins", "new", "Elves", "."}), HasSubstr("CMakeLists.txt already exists"));
}

TEST_F(PluginTools, NewRefusesABadName) {
    for (const char* name : {"", "9lives", "two words", "../up", "a\"b", "_x"}) {
        EXPECT_THAT(refusal({"plugins", "new", name, "out"}), HasSubstr("is no name for a new race")) << name;
    }
    EXPECT_THAT(refusal({"plugins", "new", "Élfes", "out"}), HasSubstr("add --lua"));
    EXPECT_THAT(refusal({"plugins", "new", std::string(65, 'a'), "out"}), HasSubstr("limit"));
    EXPECT_THAT(refusal({"plugins", "new", "nortachian", "out"}), HasSubstr("is taken by Nortaichian"));
    EXPECT_FALSE(fs::exists(path("out")));
}

TEST_F(PluginTools, NewRefusesAFolderThatItCannotMake) {
    EXPECT_THAT(refusal({"plugins", "new", "Elves", "map.txt/elves"}),
                HasSubstr("cannot write map.txt: Not a directory"));
}

}  // namespace
}  // namespace warcast::testing
