#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Radaiteran : public RaceSuite {};

TEST_F(Radaiteran, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 36);
    EXPECT_EQ(race.facts().min_range, 17);
    EXPECT_EQ(race.facts().max_range, 41);
    EXPECT_THAT(blows(1), ElementsAre(56));
}

TEST_F(Radaiteran, prueba002_each_attack_deals_3_more_whatever_happens_between) {
    EXPECT_THAT(blows(3), ElementsAre(56, 59, 62));
    unit.receive_blow(10);
    unit.rest();
    EXPECT_EQ(unit.health(), 26);
    EXPECT_THAT(blows(1), ElementsAre(65));
}

TEST_F(Radaiteran, prueba003_answers_to_its_other_spellings) {
    EXPECT_EQ(bundled().find_race("Radeiteran"), &bundled().race("Radaiteran"));
    EXPECT_EQ(bundled().find_race("redaiteran"), &bundled().race("Radaiteran"));
}

TEST_F(Radaiteran, prueba004_may_raise_its_first_blow_too) {
    read_as("first_blow", "raised");
    EXPECT_THAT(blows(3), ElementsAre(59, 62, 65));
}

}  // namespace warcast::testing
