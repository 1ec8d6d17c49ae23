#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Wrives : public RaceSuite {};

TEST_F(Wrives, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 108);
    EXPECT_EQ(race.facts().min_range, 14);
    EXPECT_EQ(race.facts().max_range, 28);
    EXPECT_THAT(blows(1), ElementsAre(113));
}

TEST_F(Wrives, prueba002_every_second_attack_deals_double) {
    EXPECT_THAT(blows(5), ElementsAre(113, 226, 113, 226, 113));
}

TEST_F(Wrives, prueba003_takes_double_damage) {
    EXPECT_EQ(unit.receive_blow(20).damage, 40);
    EXPECT_EQ(unit.health(), 68);
}

TEST_F(Wrives, prueba004_every_rest_adds_50_to_health_and_its_maximum) {
    unit.receive_blow(4);
    unit.rest();
    unit.rest();
    EXPECT_EQ(unit.health(), 200);
    EXPECT_EQ(unit.state().max_health, 208);
}

TEST_F(Wrives, prueba005_meditates_after_a_rest) {
    unit.rest();
    EXPECT_THAT(blows(3), ElementsAre(0, 0, 0));
    const Deed deed = turn();
    EXPECT_EQ(deed.action, Action::hold);
    EXPECT_STREQ(deed.note, "meditating");
}

TEST_F(Wrives, prueba006_a_blow_wakes_it_and_held_turns_were_no_attacks) {
    turn();
    unit.rest();
    turn();
    unit.receive_blow(1);
    EXPECT_THAT(blows(2), ElementsAre(226, 113));
}

TEST_F(Wrives, prueba007_may_double_every_third_attack_or_none) {
    read_as("doubles", "third");
    EXPECT_THAT(blows(6), ElementsAre(113, 113, 226, 113, 113, 226));
    read_as("doubles", "never");
    EXPECT_THAT(blows(4), ElementsAre(113, 113, 113, 113));
    EXPECT_EQ(unit, Unit(race));
}

TEST_F(Wrives, prueba008_may_meditate_until_it_is_first_struck) {
    read_as("fresh", "meditating");
    EXPECT_STREQ(turn().note, "meditating");
    unit.receive_blow(1);
    EXPECT_THAT(blows(1), ElementsAre(113));
    unit.rest();
    EXPECT_THAT(blows(2), ElementsAre(0, 0));
    unit.receive_blow(1);
    EXPECT_THAT(blows(1), ElementsAre(226));
}

TEST_F(Wrives, prueba009_says_why_a_blow_is_doubled) {
    EXPECT_EQ(turn().note, nullptr);
    EXPECT_STREQ(turn().note, "double");
}

}  // namespace warcast::testing
