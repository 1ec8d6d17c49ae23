// What must hold for any mixed lines.
#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <warcast/events/json.hpp>
#include <warcast/planner/best_order.hpp>
#include <warcast/planner/plan.hpp>

#include "support/maps.hpp"
#include "support/random_rules.hpp"

namespace warcast::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Not;

/// Every count is even, so that halving it for recruits rounds nothing off.
Lineup any_lineup(std::int64_t most_squads, std::int64_t most_pairs) {
    Lineup lineup;
    for (std::int64_t squads = any_from(1, most_squads); squads > 0; --squads) {
        const std::string& race = any_race().name();
        lineup.push_back({race, 2 * any_from(1, most_pairs)});
    }
    return lineup;
}

Lineup with_a_squad_split(Lineup lineup) {
    const auto squad = lineup.begin() + any_from(0, std::ssize(lineup) - 1);
    const NamedSquad part{squad->race, 2 * any_from(0, squad->count / 2)};
    squad->count -= part.count;
    lineup.insert(squad, part);
    return lineup;
}

std::string text_of(const Lineup& lineup) { return lineup_words(lineup).english(); }

/// It leaves out the turns, which still show in the numbers of the other events.
struct Transcript : Subscriber {
    [[nodiscard]] bool wants_turns() const override { return false; }
    void on_event(std::int64_t seq, const Event& event) override { lines.push_back(to_json(seq, event)); }

    std::vector<std::string> lines;
};

auto march_on(const Campaign& campaign) {
    Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    Meter meter;
    const MarchResult march =
        campaign.march(campaign.army(), choose_route(campaign.map(), campaign.rules()), bus, meter);
    EXPECT_EQ(head_count(march.squads), march.survivors);
    return std::pair(transcript.lines, text_of(march.squads));
}

auto plan_on(const Campaign& campaign) {
    const Plan found = plan(campaign, everyone());
    return std::tuple(name_of(found.best.status), found.best.days.value_or(-1),
                      found.best.survivors.value_or(-1), found.least_army.size.value_or(-1),
                      found.winning_races.names);
}

RC_GTEST_PROP(SplittingASquad, ChangesNoEventOfAMarchAndNoPlan, ()) {
    std::string whole = "1 -> 5\n1 2 1\n2 3 1\n3 4 1\n4 5 1\n1 3 3\n2 5 6\n";
    std::string split = whole;
    for (int village = 1; village <= 5; ++village) {
        const Lineup squads = any_lineup(3, village == 1 ? 9 : 3);
        const char* side = village == 1 ? "own" : one_in(2) ? "ally" : "enemy";
        whole += fmt::format("{} {} {}\n", village, text_of(squads), side);
        split += fmt::format("{} {} {}\n", village, text_of(with_a_squad_split(squads)), side);
    }
    const Rules rules = any_reading_of(Rules());
    RC_LOG() << describe(rules) << '\n' << split;
    const Map whole_map = map_of(whole);
    const Map split_map = map_of(split);
    const Campaign one(whole_map, everyone(), rules);
    const Campaign other(split_map, everyone(), rules);
    RC_ASSERT(march_on(one) == march_on(other));
    RC_ASSERT(plan_on(one) == plan_on(other));
}

RC_GTEST_PROP(SplittingASquad, ChangesNoOdds, ()) {
    static const Roster roster = [] {
        Roster rolling = bundled();
        rolling.set("Reralopes.pattern=random");
        return rolling;
    }();
    const Lineup ours{{"Reralopes", 2 * any_from(1, 2)}, {"Nortaichian", 2 * any_from(1, 2)}};
    const Lineup theirs{{"Radaiteran", 2}, {"Reralopes", 2 * any_from(1, 2)}};
    Skirmish skirmish = Skirmish().between(ours, theirs);
    const Odds whole = odds_of(skirmish, roster, {.proves_impossible = false});
    skirmish.squads = with_a_squad_split(ours);
    skirmish.enemy_squads = with_a_squad_split(theirs);
    const Odds split = odds_of(skirmish, roster, {.proves_impossible = false});
    RC_ASSERT(std::abs(whole.win - split.win) < 1e-9);
    RC_ASSERT(std::abs(whole.expected_survivors - split.expected_survivors) < 1e-8);
}

/// It hides its army's type, so that a battle plays every turn.
struct Unskipped : Combatant {
    explicit Unskipped(Army line) : army(std::move(line)) {}

    [[nodiscard]] std::int64_t size() const override { return army.size(); }
    Deed take_turn(Distance distance) override { return army.take_turn(distance); }
    Wound receive_blow(std::int64_t blow) override { return army.receive_blow(blow); }
    void rest() override { army.rest(); }

    Army army;
};

RC_GTEST_PROP(MixedLines, EndAlikeWhetherOrNotCyclesAreSkipped, ()) {
    const Lineup ours = any_lineup(4, 60);
    const Skirmish skirmish = Skirmish().between(ours, any_lineup(4, 60));
    EventBus bus;
    Meter meter;
    const SkirmishResult skipped = fight(skirmish, everyone(), bus, meter);
    RC_PRE(skipped.outcome != Outcome::stalemate);
    Unskipped us(Army(skirmish.ours(), everyone()));
    Unskipped them(Army(skirmish.theirs(), everyone()));
    RC_ASSERT(fight(us, them, {bus, meter, {}}).turns == skipped.turns);
    RC_ASSERT(text_of(us.army.lineup()) == text_of(skipped.squads));
    RC_ASSERT(text_of(them.army.lineup()) == text_of(skipped.enemy_squads));
}

RC_GTEST_PROP(TheBestOrder, IsTheFirstThatNoOtherBeats, ()) {
    const Lineup ours = any_lineup(4, 6);
    const Skirmish typed = Skirmish().between(ours, any_lineup(3, 8));
    SquadOrder order{1, 2, 3, 4};
    order.resize(ours.size());
    std::vector<std::tuple<std::int64_t, std::int64_t, SquadOrder>> ranks;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        EventBus bus;
        Meter meter;
        const SkirmishResult result =
            fight(typed.between(in_order(ours, order), typed.theirs()), everyone(), bus, meter);
        ranks.emplace_back(result.outcome == Outcome::victory ? -result.survivors : 0, result.enemy_survivors,
                           order);
    }
    RC_ASSERT(best_order(ours, typed, everyone(), {}).best.order ==
              std::get<SquadOrder>(std::ranges::min(ranks)));
}

TEST(Recruits, AreListedInEventsOnlyOnAMapWithAMixedVillage) {
    const auto events_with = [](const std::string& enemy) {
        const Map map =
            map_of("1 9 Wrives own\n2 20 Reralopes ally\n1 -> 3\n1 2 1\n2 3 1\n3 " + enemy + " enemy");
        return march_on(Campaign(map, everyone(), {.recruit = true})).first;
    };
    EXPECT_THAT(events_with("1 Wrives + 1 Wrives"), Each(Not(HasSubstr("squads"))));
    EXPECT_THAT(events_with("1 Wrives + 1 Radaiteran"),
                AllOf(Contains(HasSubstr(R"("front_squads")")), Contains(HasSubstr(R"("squads")"))));
}

TEST(Recruits, AreAShareOfEachSquadAndOneCompany) {
    const Map map =
        map_of("1 2 Wrives own\n2 3 Reralopes + 3 Reralopes + 1 Wrives + 5 Radaiteran ally\n1 -> 2\n1 2 1\n");
    const Campaign campaign(map, everyone(), {.recruit = true, .fall_back = FallBack::company});
    Army army = campaign.army();
    EventBus bus;
    Meter meter;
    EXPECT_EQ(campaign.enter(army, 1, bus, meter).recruits, 4);
    EXPECT_EQ(text_of(army.lineup()), "2 Reralopes + 2 Radaiteran + 2 Wrives");
    army.send_front_behind_company();
    EXPECT_EQ(text_of(army.lineup()), "1 Reralopes + 2 Radaiteran + 1 Reralopes + 2 Wrives");
}

}  // namespace
}  // namespace warcast::testing
