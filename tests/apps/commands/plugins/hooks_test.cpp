#include <fmt/format.h>

#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {
namespace {

class Hooks : public PluginTools {
protected:
    /// Compiles one race for each of these sets of members.
    Finished compile(const Words& races) const {
        std::string source = "#include \"race.hpp\"\nusing namespace warcast::sdk;\n";
        for (std::size_t race = 0; race < races.size(); ++race) {
            source += fmt::format(R"(
                struct Race{0} : Warrior {{
                    static constexpr Facts base_facts{{.name = "Race{0}", .health = 1}};
                    Turn take_turn(const Facts&) {{ return miss(); }}
                    {1}
                }};
                const warcast_race* table{0} = &detail::RaceTable<Race{0}>::race;)",
                                  race, races[race]);
        }
        write("races.cpp", source);
        return run({"-std=c++20", "-fsyntax-only", "-I", WARCAST_SDK_FOLDER, "races.cpp"},
                   {.program = WARCAST_COMPILER});
    }
};

TEST_F(Hooks, AWrongNameOrSignatureStopsTheBuild) {
    const Finished finished = compile(
        {"long recieve_blow(const Facts&, long blow) { return blow; }",
         "static long recive_blow(long blow) { return blow; }",
         "long receiveBlow(const Facts&, long blow) const { return blow; }", "void Rest(const Facts&) {}",
         "bool receive_blow(const Facts&, long blow) { return blow > 0; }", "void rest() {}"});
    EXPECT_NE(finished.code, 0);
    for (const char* cause :
         {"never calls recieve_blow: rename it receive_blow", "never calls recive_blow",
          "never calls receiveBlow", "never calls Rest: rename it rest",
          "must be a public `std::int64_t receive_blow(", "must be a public `void rest("}) {
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

TEST_F(Hooks, HelpersAndOtherFormsOfAHookCompile) {
    const Finished finished = compile(
        {"", "private: void Rest(const Facts&) {}", "void Rest() {} void rest(const Facts&) { Rest(); }",
         "static constexpr int REST = 1; enum { Rest };",
         "void rest(const auto&) {} int receive_blow(Facts, auto) { return 1; }",
         "void rest(const Facts&, int = 0) {} void rest(int) {}"});
    EXPECT_EQ(finished.code, 0) << finished.err;
}

}  // namespace
}  // namespace warcast::testing
