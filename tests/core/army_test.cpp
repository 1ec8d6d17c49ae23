#include <warcast/army/army.hpp>
#include <warcast/base/limits.hpp>

#include "support/rosters.hpp"
#include "support/throws.hpp"

namespace warcast::testing {
namespace {

Army army_of(const char* race, std::int64_t count) { return {Unit(everyone().race(race)), count}; }

/// Each squad's first letter, first number and count.
std::string line_up(const Army& army) {
    std::string text;
    for (const Squad& squad : army.squads()) {
        text += squad.unit.race().name()[0] + std::to_string(squad.first) + "x" +
                std::to_string(squad.count) + " ";
    }
    return text;
}

}  // namespace

TEST(Army, AndAUnitAreUsedAlike) {
    Unit unit(bundled().race("Reralopes"));
    Army army(unit, 3);
    for (Combatant* combatant : std::initializer_list<Combatant*>{&unit, &army}) {
        const std::int64_t size = combatant->size();
        combatant->rest();
        EXPECT_EQ(combatant->take_turn(std::nullopt).blow, 54);
        EXPECT_EQ(combatant->receive_blow(50).health, 3);
        EXPECT_EQ(combatant->receive_blow(50).damage, 50);
        EXPECT_EQ(combatant->size(), size - 1);
    }
    EXPECT_EQ(army.take_turn(std::nullopt).blow, 54) << "the unit behind rested too";
}

TEST(Army, OfATrillionIsTwoSquads) {
    EXPECT_EQ(line_up(army_of("Wrives", limits::warriors)), "W1x1 W2x999999999999 ");
}

TEST(Army, SplicesInOthersUnderUnusedNumbers) {
    Army army = army_of("Wrives", 3);
    army.receive_blow(999);
    army.add_in_front(army_of("Reralopes", 4));
    army.add_behind(army_of("Trolls", 1));
    EXPECT_EQ(line_up(army), "R4x1 R5x3 W2x1 W3x1 T8x1 ");
    army.send_front_to_back();
    EXPECT_EQ(line_up(army), "R5x1 R6x2 W2x1 W3x1 T8x1 R4x1 ");
    EXPECT_EQ(army.size(), 7);
}

TEST(Army, RefusesAnImpossibleSize) {
    Army army = army_of("Wrives", limits::warriors);
    EXPECT_THROW(army.add_in_front(army_of("Wrives", 1)), LimitError);
    EXPECT_EQ(army.size(), limits::warriors);
    EXPECT_REFUSED(army_of("Wrives", -1), "-1 warriors");
}

TEST(Unit, OutOfRangeHoldsAndDoesNotChange) {
    const Unit fresh(bundled().race("Radaiteran"));
    Unit unit = fresh;
    EXPECT_STREQ(unit.take_turn(16).note, "out of range");
    EXPECT_EQ(unit.take_turn(42).action, Action::hold);
    EXPECT_TRUE(unit == fresh);
    EXPECT_EQ(unit.take_turn(17).blow, 56);
    EXPECT_EQ(unit.take_turn(41).blow, 59);
}

}  // namespace warcast::testing
