#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/odds/naive.hpp"
#include "support/maps.hpp"
#include "support/random_rules.hpp"

namespace warcast {
namespace {

std::int64_t from_1_to(std::int64_t most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(1, most + 1));
}

std::string one_of(const std::vector<std::string>& names) { return *rc::gen::elementOf(names); }

/// With so little health that brute force is quick.
Roster frail_roster() {
    Roster roster = testing::with_effects();
    for (const std::string race : {"Ticks", "Brutes", "Asps", "Briars", "Zealots"}) {
        roster.set(race + ".health=" + std::to_string(15 + from_1_to(20)));
    }
    return roster;
}

RC_GTEST_PROP(OddsOfMarches, AgreeWithBruteForce, ()) {
    const Roster roster = frail_roster();
    const std::int64_t stops = from_1_to(4);
    std::string text = "0 " + std::to_string(from_1_to(5)) + " " + one_of({"Ticks", "Zealots"}) + " propio\n";
    for (std::int64_t stop = 1; stop <= stops; ++stop) {
        // An enemy that never misses leaves no state to come round again.
        const std::string village = from_1_to(3) == 1
                                        ? one_of({"Ticks", "Asps"}) + " aliado"
                                        : one_of({"Brutes", "Asps", "Briars", "Zealots"}) + " enemigo";
        text += std::to_string(stop) + " " + std::to_string(from_1_to(village.ends_with("aliado") ? 5 : 2)) +
                " " + village + "\n" + std::to_string(stop - 1) + " " + std::to_string(stop) + " 1\n";
    }
    const Map map = read_map({"map.txt", text + "0 -> " + std::to_string(stops) + "\n"}, roster).map;
    const Rules rules = testing::any_reading_of(Rules{.recruit = *rc::gen::arbitrary<bool>()});
    const Campaign campaign(map, roster, rules);
    const Route route = choose_route(map, rules);
    const Army army = campaign.inhabitants(map.start());

    const Odds found = odds_of(campaign, army, route);
    const auto [win, survivors] = testing::NaiveOdds(campaign, route).from(army);
    RC_ASSERT(found.method == OddsMethod::exact);
    RC_ASSERT(std::abs(found.win - win) < 1e-12);
    RC_ASSERT(std::abs(found.stops.back().through - win) < 1e-12);
    RC_ASSERT(std::abs(found.expected_survivors - survivors) < 1e-11);
}

RC_GTEST_PROP(OddsOfBattles, SumToOne, ()) {
    // Against a lone enemy who takes nobody down with it, its expected survivors are the chance of a defeat.
    Roster roster = frail_roster();
    roster.set("Ticks.damage=" + one_of({"0", "10", "17", "28"}));
    const Odds found =
        odds_of({from_1_to(5), one_of({"Ticks", "Brutes"}), 1, one_of({"Ticks", "Brutes"})}, roster);
    RC_ASSERT(found.method == OddsMethod::exact);
    RC_ASSERT(std::abs(found.win + found.stalemate + found.expected_enemy_survivors + found.error - 1) <
              1e-12);
}

RC_GTEST_PROP(OddsOfBattles, AgreeWithRolledBattles, ()) {
    const Roster roster = frail_roster();
    const std::int64_t count = from_1_to(8);
    const Skirmish skirmish{count, one_of({"Ticks", "Brutes"}), count - 1 + from_1_to(2),
                            one_of({"Ticks", "Brutes", "Asps", "Briars", "Zealots"}), from_1_to(2) - 1};
    constexpr int battles = 200;
    SeededDice dice(*rc::gen::arbitrary<std::uint64_t>());
    double wins = 0;
    for (int battle = 0; battle < battles; ++battle) {
        EventBus bus;
        Meter meter;
        wins += fight(skirmish, roster, bus, meter, &dice).outcome == Outcome::victory ? 1 : 0;
    }
    const double win = odds_of(skirmish, roster).win;
    RC_ASSERT(std::abs(wins - (battles * win)) <= 3 + (5 * std::sqrt(battles * win * (1 - win))));
}

}  // namespace
}  // namespace warcast
