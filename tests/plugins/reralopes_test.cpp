#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Reralopes : public RaceSuite {};

TEST_F(Reralopes, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 53);
    EXPECT_EQ(race.facts().min_range, 5);
    EXPECT_EQ(race.facts().max_range, 46);
    EXPECT_THAT(blows(1), ElementsAre(27));
}

TEST_F(Reralopes, prueba002_hits_and_misses_by_turns) {
    EXPECT_THAT(blows(5), ElementsAre(27, 0, 27, 0, 27));
    EXPECT_EQ(turn().action, Action::miss);
}

TEST_F(Reralopes, prueba003_a_rest_gives_focus_for_three_attacks) {
    unit.rest();
    unit.rest();
    EXPECT_STREQ(turn().note, "focus");
    EXPECT_THAT(blows(4), ElementsAre(0, 54, 0, 27));
}

TEST_F(Reralopes, prueba004_a_blow_ends_its_focus_and_not_its_cycle) {
    turn();
    unit.rest();
    EXPECT_EQ(unit.receive_blow(10).damage, 10);
    EXPECT_THAT(blows(2), ElementsAre(0, 27));
}

TEST_F(Reralopes, prueba005_may_hit_and_miss_in_another_pattern) {
    read_as("pattern", "MH");
    EXPECT_THAT(blows(3), ElementsAre(0, 27, 0));
    read_as("pattern", "HHMM");
    EXPECT_THAT(blows(5), ElementsAre(27, 27, 0, 0, 27));
    read_as("pattern", "MMHH");
    EXPECT_THAT(blows(5), ElementsAre(0, 0, 27, 27, 0));
}

TEST_F(Reralopes, prueba006_may_miss_at_random_half_of_the_time) {
    read_as("pattern", "random");
    const std::vector<std::int64_t> dealt = blows(1000);
    EXPECT_NEAR(std::ranges::count(dealt, 27), 500, 50);
    EXPECT_EQ(dice.rolls(), 1000);
}

TEST_F(Reralopes, prueba007_may_use_up_its_focus_only_by_hits) {
    read_as("focus", "hits");
    unit.rest();
    EXPECT_THAT(blows(7), ElementsAre(54, 0, 54, 0, 54, 0, 27));
}

}  // namespace warcast::testing
