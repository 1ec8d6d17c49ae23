// A replay explains every change of health.
#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include <warcast/battle/skirmish.hpp>
#include <warcast/events/describe.hpp>
#include <warcast/events/effects.hpp>
#include <warcast/events/fronts.hpp>
#include <warcast/events/words.hpp>

#include "support/random_inputs.hpp"
#include "support/rosters.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

/// Adds up each unit's health from the changes that events give, and holds it against what they say is left.
class Ledger {
public:
    explicit Ledger(std::int64_t our_fresh_health) : fresh_{{Side::ours, our_fresh_health}} {}

    void operator()(const event::Rest& e) {
        RC_ASSERT((fresh_[Side::ours] += e.healed) == e.health);  // a fresh army rests as one
    }

    void operator()(const event::BattleStart& e) {
        RC_ASSERT(health(Side::ours, e.front_unit) == e.front_health);
        fresh_[Side::theirs] = e.enemy_health;
    }

    void operator()(const event::Turn& e) {
        RC_ASSERT(change(e.side, e.unit, e.healed - loss_of(e)) == e.unit_health);
        if (e.action == Action::strike) {
            RC_ASSERT(change(opposite(e.side), e.target, e.target_healed - e.damage) == e.health);
        }
    }

    void operator()(const event::Faint& e) { RC_ASSERT(health(e.side, e.unit) == 0); }
    void operator()(const auto& /*event*/) {}

private:
    std::int64_t& health(Side side, std::int64_t unit) {
        return health_.try_emplace({side, unit}, fresh_.at(side)).first->second;
    }

    std::int64_t change(Side side, std::int64_t unit, std::int64_t amount) {
        std::int64_t& left = health(side, unit);
        RC_ASSERT(left > 0);
        return left = std::max<std::int64_t>(left + amount, 0);
    }

    std::map<Side, std::int64_t> fresh_;
    std::map<std::pair<Side, std::int64_t>, std::int64_t> health_;
};

Skirmish any_skirmish_with_effects() {
    const std::vector<const Race*> races = with_effects().races();
    const auto race = [&races] {
        return races.at(static_cast<std::size_t>(any_from(0, std::ssize(races) - 1)))->name();
    };
    return {any_from(1, 20), race(), any_from(1, 20), race(), any_from(0, 2)};
}

std::vector<Event> rolled_events(const Skirmish& skirmish) {
    Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    Meter meter;
    SeededDice dice(static_cast<std::uint64_t>(any_from(0, 1000)));
    fight(skirmish, with_effects(), bus, meter, &dice);
    return transcript.events;
}

}  // namespace

RC_GTEST_PROP(Replay, AddsUpToEveryUnitsHealth, ()) {
    const Skirmish skirmish = any_skirmish_with_effects();
    Ledger ledger(with_effects().race(skirmish.race).facts().health);
    for (const Event& event : rolled_events(skirmish)) {
        std::visit(ledger, event);
    }
}

RC_GTEST_PROP(Replay, FollowsTheFrontsWhoeverFaints, ()) {
    Fronts fronts;
    for (const Event& event : rolled_events(any_skirmish_with_effects())) {
        if (const auto* turn = std::get_if<event::Turn>(&event)) {
            RC_ASSERT(fronts.with_healing(*turn) == *turn);
        } else if (const auto* end = std::get_if<event::BattleEnd>(&event)) {
            RC_ASSERT(fronts.of(Side::ours).standing == end->survivors);
            RC_ASSERT(fronts.of(Side::theirs).standing == end->enemy_survivors);
        }
        fronts.follow(event);
    }
}

TEST(Replay, WorksOutHealingOnlyWhereTheHealthBeforeIsKnown) {
    const Fronts fronts(
        {.warriors = 2, .front_unit = 1, .front_health = 39, .enemies = 1, .enemy_health = 50});
    const event::Turn turn = fronts.with_healing({Action::strike, Side::ours, 1, 41, 1, 18, 18, 35});
    EXPECT_EQ(turn.healed, 2);
    EXPECT_EQ(turn.target_healed, 3);
    EXPECT_EQ(fronts.with_healing({Action::miss, Side::ours, 2, 66}).healed, 0);
}

TEST(Replay, WordsEveryEffectOfATurn) {
    event::Turn turn{Action::strike, Side::ours, 1, 41, 2, 18, 36, 72, "rage", 2};
    turn.damage_note = "no armour";
    EXPECT_EQ(describe(turn),
              "our #1 strikes their #2 for 18 (rage), felt as 36 (no armour), leaving 72; "
              "our #1 heals 2, reaching 41");
    EXPECT_EQ(
        describe(
            event::Turn{Action::strike, Side::theirs, 1, 30, 2, 8, 8, 7, "", 2, 1, "", 9, 3, 10, 4, true}),
        "our #2 heals 1 as the blow comes; their #1 strikes our #2 for 8, leaving 7; our #2 is poisoned, "
        "at 9 a turn; their #1 heals 2 but loses 3 to reflection, 10 to recoil and 4 to poison, leaving "
        "30; their #1 goes again");
    EXPECT_EQ(describe(event::Turn{.unit = 1, .healed = -5, .poison_damage = 9}),
              "our #1 holds; our #1 loses 5 by its own doing and 9 to poison, leaving 0");
}

TEST(Replay, WordsWhatARestGave) {
    EXPECT_EQ(effect_words({.health = 66, .healed = 27, .cured = 9}).english(),
              "the front unit gains 27 health, reaching 66; its poison is cured");
    EXPECT_EQ(effect_words({.health = 36}).english(), "the front unit stays at 36 health");
    EXPECT_TRUE(effect_words({}).empty());
}

}  // namespace warcast::testing
