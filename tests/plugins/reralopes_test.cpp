#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Reralopes : public RaceSuite {};

TEST_F(Reralopes, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 53);
    EXPECT_EQ(race.facts().min_range, 5);
    EXPECT_EQ(race.facts().max_range, 46);
    EXPECT_THAT(blows(1), ElementsAre(27));
}

}  // namespace warcast::testing
