// How the words of a command line are read.
#include "apps/cli_test.hpp"

namespace warcast::testing {

using CommandLine = Cli;

TEST_F(CommandLine, AnOptionWithoutItsValueNeverTakesAnotherOption) {
    EXPECT_THAT(refusal({"predict", "map.txt", "--db=", "--json"}),
                HasSubstr("--db= has an empty value: write --db=FILE"));
    EXPECT_THAT(refusal({"--db=", "predict", "map.txt"}), HasSubstr("empty value"));
    EXPECT_THAT(refusal({"predict", "--via=", "map.txt"}), HasSubstr("empty value"));
    EXPECT_THAT(refusal({"risk", "odds", "--rules=", "3", "3"}), HasSubstr("empty value"));
    EXPECT_THAT(refusal({"predict", "map.txt", "--db", "--json"}), HasSubstr("--db needs a value"));
    EXPECT_THAT(refusal({"report", "1", "-o"}), HasSubstr("-o needs a value: write -o FILE"));
    EXPECT_THAT(refusal({"history", "--json=no"}), HasSubstr(R"(--json takes no value, but was given "no")"));
    EXPECT_FALSE(exists(path("--json")));
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(CommandLine, EveryWordAfterTwoDashesIsAnOperand) {
    write("--json", reconquest);
    write("--", reconquest);
    const Json maps = Json::parse(text({"check", "--json", "map.txt", "--", "--json", "--"}));
    ASSERT_EQ(maps.size(), 3);
    EXPECT_EQ(maps[1]["map"], "--json");
    EXPECT_EQ(maps[2]["map"], "--");
    EXPECT_THAT(text({"battle", "9", "Wrives", "--", "1", "Wrives"}), HasSubstr("Won in"));
    EXPECT_THAT(text({"--", "predict", "--json"}), HasSubstr("Victory: 76"));
}

TEST_F(CommandLine, ValuesArriveAsTyped) {
    for (const std::string name : {"[old]", "[a,b]", "[]", "++", "'x'", "%%", "plan", "a=b", " x "}) {
        write(name, reconquest);
        EXPECT_EQ(json({"predict", name, "--db", name + ".db"})["map"], name);
        EXPECT_TRUE(exists(path(name + ".db"))) << name;
    }
}

TEST_F(CommandLine, ShortOptionsCluster) {
    text({"predict", "map.txt"});
    text({"report", "1", "-qorun.html"});
    EXPECT_TRUE(exists(path("run.html")));
    EXPECT_THAT(refusal({"history", "-qx"}), HasSubstr(R"(unknown option "-qx")"));
}

TEST_F(CommandLine, APluginFolderMayClimbOutOfALink) {
    create_directories(path("far/away"));
    create_directory_symlink("far/away", path("link"));
    std::filesystem::create_directory_symlink(WARCAST_FIXTURE_PLUGINS, path("far/build"));
    EXPECT_THAT(text({"--plugins", "link/../build", "coin", "--help"}), HasSubstr("toss"));
}

}  // namespace warcast::testing
