#include "plugins/race_suite.hpp"

namespace warcast::testing {

class Nortaichian : public RaceSuite {};

TEST_F(Nortaichian, prueba001_has_its_facts) {
    EXPECT_EQ(unit.health(), 66);
    EXPECT_EQ(race.facts().min_range, 16);
    EXPECT_EQ(race.facts().max_range, 22);
    EXPECT_THAT(blows(1), ElementsAre(18));
}

TEST_F(Nortaichian, prueba002_each_attack_heals_4_percent_rounded_down) {
    unit.receive_blow(17);
    turn();
    EXPECT_EQ(unit.health(), 50);
    turn();
    EXPECT_EQ(unit.health(), 52);
}

TEST_F(Nortaichian, prueba003_never_heals_past_its_maximum) {
    unit.receive_blow(1);
    turn();
    EXPECT_EQ(unit.health(), 66);
}

TEST_F(Nortaichian, prueba004_a_blow_enrages_it_for_two_attacks) {
    unit.receive_blow(1);
    unit.receive_blow(1);
    EXPECT_STREQ(turn().note, "rage");
    EXPECT_THAT(blows(2), ElementsAre(36, 18));
}

TEST_F(Nortaichian, prueba005_a_rest_restores_its_health) {
    unit.receive_blow(60);
    unit.rest();
    EXPECT_EQ(unit.health(), 66);
}

TEST_F(Nortaichian, prueba006_holds_two_turns_as_stone_and_keeps_its_rage) {
    unit.receive_blow(1);
    unit.rest();
    EXPECT_STREQ(turn().note, "stone");
    EXPECT_THAT(blows(4), ElementsAre(0, 36, 36, 18));
}

TEST_F(Nortaichian, prueba007_takes_half_damage_until_its_third_turn_begins) {
    unit.rest();
    blows(2);
    EXPECT_EQ(unit.receive_blow(27).damage, 13);
    EXPECT_THAT(blows(1), ElementsAre(36));
    EXPECT_EQ(unit.receive_blow(27).damage, 27);
}

TEST_F(Nortaichian, prueba008_answers_to_its_other_spellings) {
    EXPECT_EQ(bundled().find_race("Nortaichan"), &bundled().race("Nortaichian"));
    EXPECT_EQ(bundled().find_race("NORTACHIAN"), &bundled().race("Nortaichian"));
}

TEST_F(Nortaichian, prueba009_may_heal_4_percent_of_its_maximum) {
    read_as("heal", "maximum");
    unit.receive_blow(60);
    turn();
    EXPECT_EQ(unit.health(), 8);
}

TEST_F(Nortaichian, prueba010_may_heal_past_its_maximum_until_it_rests) {
    read_as("heal_cap", "no");
    blows(2);
    EXPECT_EQ(unit.health(), 70);
    unit.rest();
    EXPECT_EQ(unit.health(), 66);
}

TEST_F(Nortaichian, prueba011_may_stop_being_stone_with_its_second_hold) {
    read_as("stone", "holds");
    unit.rest();
    EXPECT_THAT(blows(1), ElementsAre(0));
    EXPECT_EQ(unit.receive_blow(20).damage, 10);
    EXPECT_THAT(blows(1), ElementsAre(0));
    EXPECT_EQ(unit.receive_blow(20).damage, 20);
    EXPECT_THAT(blows(1), ElementsAre(36));
}

TEST_F(Nortaichian, prueba012_may_use_up_stone_by_holds_and_blows_alike) {
    read_as("stone", "shared");
    unit.rest();
    EXPECT_THAT(blows(1), ElementsAre(0));
    EXPECT_EQ(unit.receive_blow(20).damage, 10);
    EXPECT_EQ(unit.receive_blow(20).damage, 20);
    EXPECT_THAT(blows(1), ElementsAre(36));
}

TEST_F(Nortaichian, prueba013_may_use_up_stone_only_by_blows) {
    read_as("stone", "blows");
    unit.rest();
    EXPECT_THAT(blows(3), ElementsAre(0, 0, 0));
    EXPECT_EQ(unit.receive_blow(20).damage, 10);
    EXPECT_THAT(blows(1), ElementsAre(0));
    EXPECT_EQ(unit.receive_blow(20).damage, 10);
    EXPECT_THAT(blows(1), ElementsAre(36));
}

TEST_F(Nortaichian, prueba014_may_never_turn_to_stone) {
    read_as("stone", "none");
    unit.receive_blow(60);
    unit.rest();
    EXPECT_EQ(unit.receive_blow(20).damage, 20);
    EXPECT_EQ(unit.health(), 46);
    EXPECT_THAT(blows(1), ElementsAre(36));
}

TEST_F(Nortaichian, prueba015_may_be_enraged_only_when_it_is_not_stone) {
    read_as("stone_rage", "no");
    unit.rest();
    unit.receive_blow(1);
    EXPECT_THAT(blows(3), ElementsAre(0, 0, 18));
    unit.receive_blow(1);
    unit.rest();
    unit.receive_blow(1);
    EXPECT_THAT(blows(3), ElementsAre(0, 0, 36));
}

TEST_F(Nortaichian, prueba016_healing_past_its_maximum_never_overflows) {
    read_as("heal_cap", "no");
    blows(2000);
    EXPECT_EQ(unit.health(), 1'000'000'000'000'000'000);
}

}  // namespace warcast::testing
