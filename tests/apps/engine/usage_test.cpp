#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

using Usage = Cli;

TEST_F(Usage, HelpAndVersionHaveSeveralSpellings) {
    EXPECT_EQ(text({}), text({"-h"}));
    EXPECT_EQ(text({"help", "risk", "odds"}), text({"risk", "odds", "-h"}));
    EXPECT_THAT(text({"--version"}), ContainsRegex("^warcast [0-9]+\\.[0-9]+\\.[0-9]+\n$"));
}

TEST_F(Usage, ARefusalQuotesTheBadValue) {
    for (const auto& [words, message] : std::vector<std::pair<Words, std::string>>{
             {{"predcit"}, R"("predcit": did you mean predict?)"},
             {{"\x1b[2J"}, R"(unknown command "\x1b[2J": choose diagnose, predict)"},
             {{"plugins"}, "a command is missing"},
             {{"predict"}, "MAP is missing, as in: warcast predict"},
             {{"predict", "map.txt", "--rods=one-way"}, "did you mean --roads?"},
             {{"predict", "map.txt", "--roads", "both"}, R"(two-way or one-way, not "both")"},
             {{"predict", "map.txt", "--distance"}, "--distance"},
             {{"predict", "map.txt", "--km-per-day=0"}, R"(at least 1, not "0")"},
             {{"predict", "map.txt", "--csv", "--json"}, "do not combine"},
             {{"predict", "map.txt", "--plugins", "nowhere"}, R"("nowhere" is not a folder)"},
             {{"battle", "1", "Wrives", "-3", "Wrives"}, R"(not "-3")"},
             {{"battle", "1000000000001", "Wrives", "1", "Wrives"}, "limit"},
             {{"battle", "1", "Wrives", "1", "Wrives", "--rests", "1000001"}, "limit"},
             {{"battle", "1", "Wrivs", "1", "Wrives"}, "did you mean Wrives?"},
             {{"battle", "1", "Wrives", "1", "Wrives", "now"}, R"("now" is one argument too many)"},
             {{"replay", "first"}, R"(not "first")"},
             {{"replay", "last"}, "there is no last run"},
             {{"replay", "1", "--speed", "0"}, R"(not "0")"},
             {{"forget", "1"}, "there is no run 1"},
             {{"forget", "1", "--no-record"}, "does not combine"},
             {{"verify"}, "either a RUN or --all"},
             {{"export", "1", "--format", "xml"}, R"(not "xml")"},
             {{"export", "1", "--format", "csv", "--json"}, "do not combine"},
             {{"export", "1", "--folded", "--limit", "1"}, "does not combine"},
             {{"history", "--since", "yesterday"}, R"(not "yesterday")"},
         }) {
        EXPECT_THAT(refusal(words), HasSubstr(message));
    }
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Usage, GlobalFlagsWorkBeforeAndAfterTheCommand) {
    EXPECT_EQ(Json::parse(text({"--json", "--db=other.db", "predict", "map.txt"}))["run"], 1);
    EXPECT_EQ(json({"predict", "map.txt", "--db", "other.db"})["run"], 2);
    EXPECT_TRUE(json({"--no-record", "predict", "map.txt"})["run"].is_null());
    EXPECT_FALSE(exists(path("log.db")));
    EXPECT_THAT(run({"-v", "predict", "map.txt"}).err, HasSubstr("debug: recorded run 1"));
}

TEST_F(Usage, TheLogLivesInTheDataFolderByDefault) {
    text({"predict", "map.txt"}, {.environment = {{"WARCAST_DB", ""}}});
    EXPECT_TRUE(exists(path(".local/share/warcast/warcast.db")));
    text({"predict", "map.txt"}, {.environment = {{"WARCAST_DB", ""}, {"XDG_DATA_HOME", path("a?b#%41")}}});
    EXPECT_TRUE(exists(path("a?b#%41/warcast/warcast.db")));
    EXPECT_THAT(refusal({"history"}, {.environment = {{"WARCAST_DB", ""}, {"HOME", ""}}}),
                HasSubstr("has no place"));
}

TEST_F(Usage, ColourAppearsOnlyOnATerminalAndUnlessRefused) {
    EXPECT_THAT(text({"predict", "map.txt"}, {.terminal = true}), HasSubstr("\x1b[1;32mVictory"));
    EXPECT_THAT(text({"predict", "map.txt"}, {.environment = {{"NO_COLOR", "1"}}, .terminal = true}),
                Not(HasSubstr("\x1b")));
}

TEST_F(Usage, AClosedPipeEndsItQuietlyAndAFullDeviceIsAnError) {
    const Finished piped = run({"matchups"}, {.in_child = [] {
                                   std::array<int, 2> ends{};
                                   ASSERT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
                                   dup2(ends[1], STDOUT_FILENO);
                               }});
    EXPECT_EQ(piped.code, 128 + SIGPIPE);
    EXPECT_THAT(piped.err, IsEmpty());

    const Finished full =
        run({"matchups"}, {.in_child = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); }});
    EXPECT_EQ(full.code, 1);
    EXPECT_THAT(full.err, HasSubstr("cannot write the output"));
}

}  // namespace warcast::testing
