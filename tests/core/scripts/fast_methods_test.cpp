// The methods for large armies and long duels, against the plain sweep and against a closed form.
#include <cmath>
#include <map>

#include <boost/math/special_functions/beta.hpp>

#include <warcast/odds/lattice/extremes.hpp>
#include <warcast/odds/lattice/lattice.hpp>

#include "core/scripts/random_scripts.hpp"

namespace warcast::testing {
namespace {

using odds::Methods;

odds::Arena open_field() {
    return {[](EventBus& bus, Meter& meter) { return battlefield_of({}, bus, meter, nullptr); }};
}

Roster roster_of(const std::string& ants, const std::string& bees) {
    Roster roster = Roster::with_loaders_in({WARCAST_BUNDLED_PLUGINS});
    for (const auto& [name, rest] : {std::pair{"Ants", ants}, std::pair{"Bees", bees}}) {
        const std::string script =
            fmt::format("return {{name = '{}', weapon = 'any', range = {{0, 9}}, {}}}", name, rest);
        roster.load_script(fmt::format("{}.lua", name), script);
    }
    return roster;
}

/// Our army enters with 0 losses, or with each number up to `spread` alike, as it does late in a march.
struct Battle {
    const Roster& roster;
    Lineup ours;
    Lineup theirs;
    std::int64_t spread = 0;
};

struct Solution {
    odds::BattleOdds odds;
    std::map<std::pair<std::int64_t, Unit::Key>, double> victories;  // by our losses and our front unit
    double win = 0;
    std::int64_t work = 0;
};

Solution solve(const Battle& battle, Methods methods) {
    const Army ours(battle.ours, battle.roster);
    std::vector<odds::Entrant> entrants;
    for (std::int64_t losses = 0; losses <= battle.spread; ++losses) {
        entrants.push_back({losses, ours.front_unit(), 1 / static_cast<double>(battle.spread + 1)});
    }
    odds::Budget budget({});
    odds::Lattice lattice(open_field(), budget, methods);
    Solution solution{lattice.fight(ours, entrants, Army(battle.theirs, battle.roster))};
    for (const auto& victory : solution.odds.victories) {
        solution.victories[{victory.losses, victory.front->key()}] += victory.probability;
        solution.win += victory.probability;
    }
    solution.work = budget.spent();
    return solution;
}

/// No event may differ in its chance by more than both errors together. Returns the fast solution and the
/// plain.
std::pair<Solution, Solution> require_agreement(const Battle& battle) {
    Solution fast = solve(battle, Methods::fast);
    Solution plain = solve(battle, Methods::plain);
    std::vector<double> gaps{fast.odds.defeat - plain.odds.defeat,
                             fast.odds.stalemate - plain.odds.stalemate};
    auto victories = fast.victories;
    for (const auto& [ending, probability] : plain.victories) {
        victories[ending] -= probability;
    }
    for (const auto& [ending, gap] : victories) {
        gaps.push_back(gap);
    }
    std::array<double, 2> by_sign{};
    for (const double gap : gaps) {
        by_sign[gap > 0 ? 1 : 0] += std::abs(gap);
    }
    const double error = fast.odds.error + plain.odds.error;
    RC_ASSERT(plain.odds.transformed == 0.0);
    RC_ASSERT(error < 1e-10);
    RC_ASSERT(std::max(by_sign[0], by_sign[1]) <= error);
    RC_ASSERT(std::abs(fast.odds.expected_enemy_survivors - plain.odds.expected_enemy_survivors) <=
              error * static_cast<double>(head_count(battle.theirs)));
    return {std::move(fast), std::move(plain)};
}

/// Checks so many battles, and returns in how many the transform carried most of the probability.
int transformed_in(int cases, const std::function<Solution()>& check) {
    int transformed = 0;
    check_cases(cases, [&] { transformed += check().odds.transformed > 0.5 ? 1 : 0; });
    return transformed;
}

Lineup any_line(std::int64_t squads) {
    Lineup line;
    for (std::int64_t squad = 0; squad < squads; ++squad) {
        line.push_back({any_script_race(), any_from(80, 160)});
    }
    return line;
}

TEST(FastMethods, AgreeWithTheSweepOnRandomScripts) {
    const auto check = [] {
        const Roster roster = any_scripts(Chance::used);
        return require_agreement({roster, any_line(1), any_line(1), one_in(2) ? 0 : any_from(1, 40)}).first;
    };
    EXPECT_GE(transformed_in(16, check), 8);
}

TEST(FastMethods, AgreeWithTheSweepOnMixedLines) {
    const auto check = [] {
        const Roster roster = any_scripts(Chance::used);
        return require_agreement({roster, any_line(any_from(2, 3)), any_line(any_from(1, 2))}).first;
    };
    EXPECT_GE(transformed_in(4, check), 2);
}

/// Both races fall to one blow, and share a mood from 1 to 3, which each new unit copies from its foe's
/// max_health. `turn` is the rest of take_turn. In it, `mood` may change, and `good` and `poor` are two aims.
Solution check_moods(const std::string& turn) {
    const auto race = [&](bool ours) {
        return fmt::format(R"(health = 10, damage = 10, take_turn = function(self, foe)
            local ours, good, poor = {}, {}, {}
            local mood = math.max(foe.max_health, 10) - 10
            if mood == 0 then mood = self.max_health > 10 and self.max_health - 10 or roll(2) end
            local function play() {} end
            local deed = play()
            self.max_health = 10 + mood
            return deed
        end)",
                           ours, any_from(6, 8), any_from(3, 5), turn);
    };
    const std::string ants = race(true);
    const std::string bees = race(false);
    RC_LOG() << ants << bees;
    const Roster roster = roster_of(ants, bees);
    return require_agreement({roster, {{"Ants", any_from(400, 500)}}, {{"Bees", any_from(400, 500)}}}).first;
}

int transformed_with(const std::string& turn) {
    return transformed_in(4, [&] { return check_moods(turn); });
}

const std::string hit_or_miss =
    "return chance((mood == 1) == ours and good or poor, 10) and strike(10) or miss()";

TEST(FastMethods, HandleLossesWithNoSpread) {
    EXPECT_EQ(transformed_with("mood = roll(2) return strike(10)"), 4);
    EXPECT_EQ(transformed_with("mood = roll(2) return ours and hold() or strike(10)"), 4);
}

TEST(FastMethods, HandleLossesThatComeInPairs) {
    // Ours fall one by one, and theirs always two at a time.
    EXPECT_EQ(transformed_with(R"(
        if ours and self.max_health == 13 then mood = 1 return strike(10) end
        mood = 1
        if not chance(ours and poor or good, 10) then return miss() end
        if ours then mood = 3 end
        return strike(10, {again = ours}))"),
              4);
}

TEST(FastMethods, HandleAChainWithAPeriod) {
    const std::string aim = "if not chance(mood == 1 and good or poor, 10) then return miss() end ";
    // The mood changes with each of their losses, so only ours can be the clock.
    EXPECT_EQ(transformed_with(aim + "if ours then mood = 3 - mood end return strike(10)"), 4);
    // It changes with every loss, so a second peak stands at half the window.
    EXPECT_EQ(transformed_with(aim + "mood = 3 - mood return strike(10)"), 4);
    // The sides lose by turns, so neither clock forgets the mood.
    EXPECT_EQ(transformed_with("if ours then mood = 3 - mood end return strike(9 + roll(2))"), 0);
}

TEST(FastMethods, LeaveSeveralClassesToTheSweep) {
    EXPECT_EQ(transformed_with(hit_or_miss), 0);
    EXPECT_EQ(transformed_with("if chance(1, 1000000000000) then mood = 3 - mood end " + hit_or_miss), 0);
    EXPECT_EQ(transformed_with("if chance(1, 500) then mood = 3 - mood end " + hit_or_miss), 0);
    EXPECT_EQ(transformed_with("if chance(1, 8) then mood = 3 - mood end " + hit_or_miss), 4);
}

TEST(FastMethods, HandleAStalemate) {
    const auto check = [] {
        const Solution fast = check_moods(
            fmt::format("if mood == 3 or chance(1, {}) then mood = 3 return hold() end mood = roll(2) {}",
                        any_from(500, 5000), hit_or_miss));
        RC_ASSERT(fast.odds.stalemate > 0.1);
        return fast;
    };
    EXPECT_EQ(transformed_in(4, check), 4);
}

TEST(FastMethods, AgreeWithTheSweepOnDuelsInWhichBothSidesHeal) {
    std::array<std::int64_t, 2> work{};
    check_cases(12, [&] {
        const auto healer = [] {
            const std::int64_t health = any_from(15, 40);
            const std::int64_t damage = any_from(5, 9);
            const std::int64_t aim = any_from(3, 9);
            return fmt::format(R"(health = {}, damage = {}, take_turn = function(self)
                if not chance({}, 10) then return miss() end
                self.health = math.min(self.max_health, self.health + roll({}))
                return strike(self.damage)
            end)",
                               health, damage, aim, any_from(2, damage));
        };
        const std::string ants = healer();
        const Roster roster = roster_of(ants, healer());
        const auto [fast, plain] =
            require_agreement({roster, {{"Ants", any_from(1, 4)}}, {{"Bees", any_from(1, 4)}}});
        work = {work[0] + fast.work, work[1] + plain.work};
    });
    EXPECT_LT(2 * work[0], work[1]);
}

// Each duel fells one of theirs with a chance of 3 in 10, and otherwise one of ours.
TEST(FastMethods, StayWithinTheirErrorOfTheNegativeBinomial) {
    const Roster roster = roster_of(
        "health = 1, damage = 1, take_turn = function() return chance(3, 10) and strike(1) or miss({recoil = "
        "1}) end",
        "health = 1, damage = 1, take_turn = function() return hold() end");
    for (const std::int64_t theirs : {3'000, 300'000, 30'000'000}) {
        const std::int64_t ours = (theirs / 3 * 7) + std::llround(2 * std::sqrt(theirs));
        const Solution fast = solve({roster, {{"Ants", ours}}, {{"Bees", theirs}}}, Methods::quickest);
        const long double win =
            boost::math::ibeta(static_cast<long double>(theirs), static_cast<long double>(ours), 0.3L);
        EXPECT_NEAR(fast.win, static_cast<double>(win), fast.odds.error) << theirs;
        EXPECT_LT(fast.odds.error, 1e-9);
    }
}

Odds::Possible from_extremes(const Roster& roster, const Skirmish& skirmish) {
    const Unit ours(roster.race(skirmish.race));
    const Unit theirs(roster.race(skirmish.enemy_race));
    odds::Budget budget({});
    odds::Turns turns(open_field(), budget);
    odds::Duels duels(turns, budget, Methods::quickest);
    duels.turn_to_possibility();
    return odds::possible_outcomes({{duels.carry(turns.opening(ours, theirs))},
                                    {{turns.id_of(ours), turns.id_of(theirs)}},
                                    skirmish.count,
                                    skirmish.count,
                                    skirmish.enemy_count},
                                   duels, budget);
}

TEST(Extremes, RuleOutTheSameOutcomesAsASweep) {
    int ruled_out = 0;
    check_cases(40, [&] {
        const Roster roster = any_scripts(Chance::used);
        const Skirmish skirmish{any_from(1, 60), "Ants", any_from(1, 60), any_script_race()};
        const Odds::Possible swept = odds_of(skirmish, roster).possible;
        const Odds::Possible found = from_extremes(roster, skirmish);
        RC_ASSERT(found.victory == swept.victory);
        RC_ASSERT(found.defeat == swept.defeat);
        RC_ASSERT(found.stalemate || !swept.stalemate);
        ruled_out += found.victory && found.defeat ? 0 : 1;
    });
    EXPECT_GT(ruled_out, 10);
}

}  // namespace
}  // namespace warcast::testing
