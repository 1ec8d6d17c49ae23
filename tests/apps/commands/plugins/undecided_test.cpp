// One race that cannot be answered for leaves the other answers standing.
#include "apps/commands/plugins/plugin_tools_test.hpp"

namespace warcast::testing {

class Undecided : public PluginTools {};

TEST_F(Undecided, IsAFaultyRaceThatIsNotOnThePlansMap) {
    plant("throws");
    const Json plan = json({"plan", "map.txt", "--plugins", "extra"});
    EXPECT_EQ(plan["status"], "optimal");
    EXPECT_EQ(plan["undecided_races"], Json{"Flawed"});
    EXPECT_THAT(run({"plan", "map.txt", "--plugins", "extra"}).err, HasSubstr("the spear broke"));
}

}  // namespace warcast::testing
