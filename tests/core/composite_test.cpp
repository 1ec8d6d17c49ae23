#include <gmock/gmock.h>

#include <warcast/battle/battle.hpp>

#include "support/rosters.hpp"
#include "support/transcript.hpp"

namespace warcast {
namespace {

std::vector<std::string> events_of_fight(Combatant& ours, Combatant& theirs) {
    testing::Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    Meter meter;
    fight(ours, theirs, {bus, meter});
    return transcript.json();
}

TEST(Composite, ALoneUnitFightsAnArmyAsAnArmyOfOneDoes) {
    const Unit mage(testing::bundled().race("Wrives"));
    const Army archers(Unit(testing::bundled().race("Nortaichian")), 5);
    Unit alone = mage;
    Army of_one(mage, 1);
    Army first_enemy = archers;
    Army second_enemy = archers;
    EXPECT_EQ(events_of_fight(alone, first_enemy), events_of_fight(of_one, second_enemy));
    EXPECT_EQ(alone.size(), 0);
    EXPECT_EQ(first_enemy.size(), 2);
}

/// It takes three blows of any weight, and never strikes.
struct Gate : Combatant {
    [[nodiscard]] std::int64_t size() const override { return planks > 0 ? 1 : 0; }
    Deed take_turn(Distance /*distance*/) override { return {}; }
    Wound receive_blow(std::int64_t /*blow*/) override { return {1, --planks}; }
    void rest() override {}

    std::int64_t planks = 3;
};

TEST(Composite, ACombatantOfOnesOwnFightsToo) {
    Army mages(Unit(testing::bundled().race("Wrives")), 2);
    Gate gate;
    EventBus bus;
    Meter meter;
    const BattleResult result = fight(mages, gate, {bus, meter});
    EXPECT_EQ(result.outcome, Outcome::victory);
    EXPECT_EQ(result.turns, 5);
}

}  // namespace
}  // namespace warcast
