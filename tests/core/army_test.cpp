#include <warcast/army/army.hpp>
#include <warcast/base/limits.hpp>

#include "support/random_inputs.hpp"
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

/// An army, beside a plain line of units that all rest at once.
struct TwinArmies {
    Army army;
    std::deque<Unit> line;

    void recruit(const Unit& unit, std::int64_t count, bool in_front) {
        in_front ? army.add_in_front({unit, count}) : army.add_behind({unit, count});
        line.insert(in_front ? line.begin() : line.end(), static_cast<std::size_t>(count), unit);
    }

    void rest(std::int64_t times) {
        for (; times > 0; --times) {
            army.rest();
            std::ranges::for_each(line, &Unit::rest);
        }
    }

    void receive_blow(std::int64_t blow) {
        army.receive_blow(blow);
        if (line.front().receive_blow(blow).health == 0) {
            line.pop_front();
        }
    }

    void withdraw() {
        army.send_front_to_back();
        line.push_back(line.front());
        line.pop_front();
    }

    void lose_squad_behind_front() {
        const std::int64_t count = army.behind_front()->count;
        army.skip_losses(count);
        line.erase(line.begin() + 1, line.begin() + 1 + count);
    }

    [[nodiscard]] bool agree() const {
        std::deque<Unit> units;
        for (const Squad& squad : army.squads()) {
            units.insert(units.end(), static_cast<std::size_t>(squad.count), squad.unit);
        }
        return units == line;
    }
};

}  // namespace

RC_GTEST_PROP(Army, RestsLazilyAsIfEveryUnitRestedAtOnce, ()) {
    TwinArmies twins;
    for (int step = 0; step < 60; ++step) {
        const std::int64_t choice = step < 12 || twins.line.size() < 3 ? 0 : any_from(0, 4);
        if (choice == 0) {
            twins.recruit(Unit(any_race()), any_from(1, 3), one_in(2));
        } else if (choice == 1) {
            twins.rest(any_from(1, 40));
        } else if (choice == 2) {
            twins.receive_blow(one_in(2) ? 5 : limits::fact);
        } else if (choice == 3) {
            twins.withdraw();
        } else {
            twins.lose_squad_behind_front();
        }
        RC_ASSERT(twins.army.front().unit == twins.line.front());
        if (twins.line.size() > 1) {
            RC_ASSERT(twins.army.behind_front()->unit == twins.line[1]);
        }
        if (one_in(40)) {
            RC_ASSERT(twins.agree());
        }
    }
    RC_ASSERT(twins.agree());
}

TEST(Army, RestsHundredsOfUnlikeSquads) {
    TwinArmies twins;
    Unit unit(bundled().race("Wrives"));
    for (int squad = 0; squad < 300; ++squad) {
        unit.rest();
        twins.recruit(unit, 1, true);
    }
    twins.rest(70);
    EXPECT_TRUE(twins.agree());
}

TEST(Army, RestsAfterEachOfManyRecruitings) {
    constexpr std::int64_t allies = 20'000;
    Army army;
    for (std::int64_t ally = 0; ally < allies; ++ally) {
        army.add_in_front(army_of("Wrives", 3));
        army.rest();
    }
    EXPECT_EQ(army.squad_count(), 2 * allies);
    EXPECT_EQ(army.front().unit.health(), 108 + 50);
    EXPECT_EQ(army.squads().back().unit.health(), 108 + (50 * allies));
}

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
