// The odds of random scripts, against rolled battles and marches.
#include <cmath>
#include <map>

#include <warcast/odds/odds.hpp>

#include "core/scripts/random_scripts.hpp"
#include "support/maps.hpp"

namespace warcast::testing {
namespace {

constexpr int rolled_runs = 300;

/// By Bernstein's inequality, a right chance fails this less than once in a million times.
void require_likely(int times, double chance) {
    const double variance = std::max(rolled_runs * chance * (1 - chance), 0.0);
    RC_ASSERT(std::abs(times - (rolled_runs * chance)) <= 10 + (5.4 * std::sqrt(variance)));
    RC_ASSERT(times == 0 || chance > 1e-9);
}

/// `play` takes dice, a bus and a meter, and gives a result with an outcome and survivors.
template <class Play>
void require_agreement(const Odds& odds, Play play) {
    SeededDice dice(1);
    std::map<std::int64_t, int> victories;
    int wins = 0;
    for (int run = 0; run < rolled_runs; ++run) {
        EventBus bus;
        Meter meter;
        if (const auto result = play(dice, bus, meter); result.outcome == Outcome::victory) {
            ++victories[result.survivors];
            ++wins;
        }
    }
    RC_ASSERT(odds.method == OddsMethod::exact);
    RC_ASSERT(odds.error < 1e-9);
    require_likely(wins, odds.win);
    double total = 0;
    double mean = 0;
    for (const auto& [survivors, probability] : odds.distribution) {
        require_likely(victories[survivors], probability);
        victories.erase(survivors);
        total += probability;
        mean += static_cast<double>(survivors) * probability;
    }
    RC_ASSERT(victories.empty());
    RC_ASSERT(std::abs(total - odds.win) < 1e-9);
    RC_ASSERT(std::abs(mean - odds.expected_survivors) < 1e-8);
}

Skirmish any_small_skirmish() {
    return {any_from(1, 4), "Ants", any_from(1, 4), any_script_race(), any_from(0, 1)};
}

TEST(RandomScripts, OddsAgreeWithRolledBattles) {
    check_cases(30, [] {
        const Roster roster = any_scripts(one_in(5) ? Chance::none : Chance::used);
        const Skirmish skirmish = any_small_skirmish();
        require_agreement(odds_of(skirmish, roster), [&](Dice& dice, EventBus& bus, Meter& meter) {
            return fight(skirmish, roster, bus, meter, &dice);
        });
    });
}

TEST(RandomScripts, OddsAgreeWithRolledMarches) {
    check_cases(15, [] {
        const Roster roster = any_scripts(Chance::used);
        const Map map = read_map({"map.txt", any_map_of_scripts(6)}, roster).map;
        const Campaign campaign(map, roster, {.recruit = one_in(2)});
        const Army army = campaign.inhabitants(map.start());
        const Route route = choose_route(map, campaign.rules());
        const Odds odds = odds_of(campaign, army, route);
        RC_ASSERT(std::abs(odds.stops.back().through - odds.win) < 1e-9);
        require_agreement(odds, [&](Dice& dice, EventBus& bus, Meter& meter) {
            return campaign.with_dice(dice).march(army, route, bus, meter);
        });
    });
}

TEST(ManyDice, AreSampledOneByOneAndExactAsAHandful) {
    const auto odds_with = [](const std::string& blow) {
        Roster roster = Roster::with_loaders_in({WARCAST_BUNDLED_PLUGINS});
        roster.load_script("ants.lua",
                           "return {name = 'Ants', weapon = 'dice', health = 55, damage = 0, range = {0, 9},"
                           "take_turn = function() return strike(" +
                               blow + ") end}");
        return odds_of({1, "Ants", 1, "Ants"}, roster, {.sample_effort = 0.01});
    };
    const Odds handful = odds_with("roll(6, 8)");
    const Odds one_by_one =
        odds_with("roll(6) + roll(6) + roll(6) + roll(6) + roll(6) + roll(6) + roll(6) + roll(6)");
    EXPECT_EQ(handful.method, OddsMethod::exact);
    EXPECT_FALSE(handful.too_many_rolls);
    EXPECT_EQ(one_by_one.method, OddsMethod::sampled);
    EXPECT_TRUE(one_by_one.too_many_rolls);
    EXPECT_NEAR(one_by_one.win, handful.win, 2 * one_by_one.error);
}

// Odds hold no chance of defeat. But against a lone enemy who outlives us it is the enemy's expected
// survivors, and with no effects one of the two always does.
TEST(RandomScripts, OddsSumToOne) {
    check_cases(40, [] {
        const Roster roster = any_scripts(Chance::used, Effects::none);
        const Odds odds = odds_of({any_from(1, 2), "Ants", 1, any_script_race(), any_from(0, 1)}, roster);
        RC_ASSERT(std::abs(odds.win + odds.stalemate + odds.expected_enemy_survivors - 1) < 1e-9);
    });
}

}  // namespace
}  // namespace warcast::testing
