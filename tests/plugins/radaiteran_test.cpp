#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Radaiteran : public RaceSuite {};

TEST_F(Radaiteran, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 36);
    EXPECT_EQ(race.facts().min_range, 17);
    EXPECT_EQ(race.facts().max_range, 41);
    EXPECT_THAT(blows(1), ElementsAre(56));
}

}  // namespace warcast::testing
