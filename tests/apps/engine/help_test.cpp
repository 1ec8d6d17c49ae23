#include <regex>
#include <set>

#include "apps/cli_test.hpp"

namespace warcast::testing {
namespace {

class Help : public Cli {
protected:
    std::string help_in(const std::string& language, Words command) const {
        command.insert(command.begin(), {"--lang", language, "help"});
        return text(command);
    }

    /// The words in capitals, but for variables, single letters and names that every language shares.
    static std::set<std::string> placeholders_in(const std::string& help) {
        static const std::regex capitals(R"([ \[]([A-Z][A-Z_]+)(?=[ \].=,\n]))");
        std::set<std::string> found{std::sregex_token_iterator(help.begin(), help.end(), capitals, 1), {}};
        for (const char* name : {"CSV", "GB", "HTML", "JSON", "MB", "SVG", "UTC"}) {
            found.erase(name);
        }
        return found;
    }

    /// Checks this command's help, and that of each command that it lists.
    void expect_complete_help(const Words& command) const {
        const std::string english = help_in("en", command);
        const std::set<std::string> spanish = placeholders_in(help_in("es", command));
        EXPECT_THAT(english, HasSubstr("Example:\n  warcast "));
        EXPECT_THAT(spanish, ::testing::Contains("ARCHIVO"));
        for (const std::string& word : placeholders_in(english)) {
            EXPECT_FALSE(spanish.contains(word)) << word << " in " << ::testing::PrintToString(command);
        }
        bool among_commands = false;
        for (const std::string& line : lines_of(english)) {
            among_commands = line.starts_with("Commands") || (among_commands && !line.empty());
            if (among_commands && line.find_first_not_of(' ') == 2) {
                Words inner = command;
                inner.push_back(line.substr(2, line.find(' ', 2) - 2));
                expect_complete_help(inner);
            }
        }
    }
};

TEST_F(Help, IsACommandAfterAnyGlobalFlagAndInAnyGroup) {
    EXPECT_EQ(text({"--lang", "es", "help"}), text({"--help", "--lang", "es"}));
    EXPECT_EQ(text({"-q", "--db", "help", "--no-record", "help", "plan"}), text({"plan", "-h"}));
    EXPECT_EQ(text({"risk", "--json", "help", "odds"}), text({"risk", "odds", "-h"}));
    EXPECT_EQ(text({"plugins", "help"}), text({"plugins", "-h"}));
}

TEST_F(Help, GroupsTheCommandsByWhoNeedsThem) {
    EXPECT_THAT(help_in("en", {}),
                AllOf(HasSubstr("Commands for students:\n  diagnose "),
                      HasSubstr("Commands for teachers:\n  generate "),
                      HasSubstr("Commands for players:\n  risk "), Not(HasSubstr("Commands:"))));
    EXPECT_THAT(help_in("es", {}), HasSubstr("Comandos para docentes:\n  generate "));
    EXPECT_THAT(help_in("en", {"plugins", "check"}), Not(HasSubstr("--as-child")));
}

TEST_F(Help, IsAnOrdinaryWordAsAnArgument) {
    std::filesystem::copy(path("map.txt"), path("help"));
    EXPECT_THAT(text({"check", "help"}), StartsWith("help: sound"));
}

TEST_F(Help, AlwaysShowsAnExampleAndTranslatesEveryPlaceholder) {
    expect_complete_help({});
    EXPECT_THAT(help_in("es", {"risk", "odds"}), HasSubstr("odds [OPCIONES] ATACANTES DEFENSORES...\n"));
}

TEST_F(Help, AndUsageErrorsShareTheirPlaceholders) {
    EXPECT_THAT(refusal({"--lang=es", "predict"}), HasSubstr("falta MAPA"));
    EXPECT_THAT(refusal({"--lang=es", "risk", "odds", "3"}), HasSubstr("falta DEFENSORES"));
    EXPECT_THAT(refusal({"--lang=es", "history", "--since"}), HasSubstr("--since FECHA"));
    EXPECT_THAT(refusal({"--lang=es", "history", "--since="}), HasSubstr("--since=FECHA"));
}

}  // namespace
}  // namespace warcast::testing
