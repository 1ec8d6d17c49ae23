#include <chrono>
#include <deque>
#include <thread>

#include <warcast/battle/skirmish.hpp>

#include "support/random_inputs.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

SkirmishResult fought(const Skirmish& skirmish, Subscriber* subscriber = nullptr, Meter meter = Meter()) {
    EventBus bus;
    if (subscriber != nullptr) {
        bus.subscribe(*subscriber);
    }
    return fight(skirmish, everyone(), bus, meter);
}

using Individuals = std::deque<std::pair<std::int64_t, Unit>>;

Individuals individuals(const Army& army) {
    Individuals line;
    for (const Squad& squad : army.squads()) {
        for (std::int64_t place = 0; place < squad.count; ++place) {
            line.emplace_back(squad.first + place, squad.unit);
        }
    }
    return line;
}

/// The rules of a turn again, on two units alone.
event::Turn turn_between(Unit& unit, Unit& foe, Distance distance) {
    const std::int64_t before = unit.health();
    const Deed deed = unit.act({distance, &foe});
    event::Turn turn{.action = deed.action,
                     .blow = deed.blow,
                     .note = deed.note == nullptr ? "" : deed.note,
                     .healed = unit.health() - before,
                     .recoil = deed.recoil,
                     .poison_damage = unit.poison()};
    if (deed.action == Action::strike) {
        const Wound wound = foe.take_strike(deed, {distance, &unit});
        turn.damage = wound.damage;
        turn.health = foe.health();
        turn.damage_note = wound.note == nullptr ? "" : wound.note;
        turn.poison = wound.poison;
        turn.reflect = wound.reflect;
    }
    turn.unit_health = unit.suffer(turn.reflect + turn.recoil + turn.poison_damage);
    turn.again = deed.again && turn.unit_health > 0;
    return turn;
}

/// The rules of a battle again, with no squads and no skipping.
std::vector<Event> fight_unit_by_unit(Individuals& ours, Individuals& theirs, Distance distance) {
    std::vector<Event> events;
    Side side = Side::ours;
    for (int quiet = 0; !ours.empty() && !theirs.empty() && quiet < stalemate_turns;) {
        const auto line = [&](Side of) -> Individuals& { return of == Side::ours ? ours : theirs; };
        event::Turn turn =
            turn_between(line(side).front().second, line(opposite(side)).front().second, distance);
        turn.side = side;
        turn.unit = line(side).front().first;
        turn.target = turn.action == Action::strike ? line(opposite(side)).front().first : 0;
        events.emplace_back(turn);
        ++quiet;
        for (const Side fallen : {opposite(side), side}) {
            if (line(fallen).front().second.size() == 0) {
                events.emplace_back(event::Faint{fallen, line(fallen).front().first});
                line(fallen).pop_front();
                quiet = 0;
            }
        }
        side = turn.again ? side : opposite(side);
    }
    return events;
}

bool same_blow_by_blow(const Event& a, const Event& b) {
    const auto* turn = std::get_if<event::Turn>(&a);
    return a.index() == b.index() &&
           (turn != nullptr ? *turn == std::get<event::Turn>(b)
                            : std::get<event::Faint>(a) == std::get<event::Faint>(b));
}

const Race& any_race_without_chance() {
    constexpr std::array with_effects{"Asps", "Briars", "Zealots"};
    return one_in(3) ? testing::with_effects().race(with_effects.at(static_cast<std::size_t>(any_from(0, 2))))
                     : any_race();
}

Army any_mixed_army() {
    Army army;
    for (std::int64_t squads = any_from(1, 4); squads > 0; --squads) {
        const Army joining(Unit(any_race_without_chance()), one_in(4) ? any_from(1, 3) : any_from(1, 120));
        one_in(2) ? army.add_in_front(joining) : army.add_behind(joining);
        if (one_in(3)) {
            army.rest();
        }
        if (one_in(4)) {
            army.send_front_to_back();
        }
    }
    return army;
}

}  // namespace

TEST(Battle, OursMoveFirstAndTurnsAlternateAfterAFaint) {
    Transcript transcript;
    const SkirmishResult result = fought({2, "Wrives", 2, "Wrives"}, &transcript);
    EXPECT_EQ(result.survivors, 1);
    EXPECT_THAT(transcript.all<event::Faint>(),
                ::testing::ElementsAre(event::Faint{Side::theirs, 1}, event::Faint{Side::ours, 1},
                                       event::Faint{Side::theirs, 2}));
}

TEST(Battle, OneWrivesFellsAnyNumberWhoHaveRested) {
    const SkirmishResult result = fought({limits::warriors, "Wrives", 1, "Wrives", 1});
    EXPECT_EQ(result.outcome, Outcome::defeat);
    EXPECT_EQ(result.turns, 2 * limits::warriors);
}

TEST(Battle, AStalemateCountsAllOfItsTurnsWithoutPlayingThem) {
    const SkirmishResult result = fought({5, "Wrives", 7, "Radaiteran", 0, 100}, nullptr, Meter(100));
    EXPECT_EQ(result.outcome, Outcome::stalemate);
    EXPECT_EQ(result.turns, 100'000);
    EXPECT_EQ(result.enemy_survivors, 7);
}

/// Progress follows the clock, so this pauses once, late in a battle, until a report is sure to be due.
struct LatePause : Subscriber {
    void on_event(std::int64_t /*seq*/, const Event& event) override {
        if (std::holds_alternative<event::Turn>(event) && ++turns == 200'000) {
            std::this_thread::sleep_for(std::chrono::milliseconds(11));
        }
    }

    std::int64_t turns = 0;
};

TEST(Battle, ThatNeverRepeatsShowsProgressAndStopsAtTheLimit) {
    LatePause pause;
    std::vector<double> progress;
    const Meter meter(300'000, [&](std::string_view, double done) { progress.push_back(done); });
    EXPECT_THROWS_SAYING(fought({limits::warriors, "Nortaichian", 1, "Radaiteran", 0, 30}, &pause, meter),
                         LimitError, "limit of 300,000 turns");
    EXPECT_GT(progress.back(), 0.5);
}

TEST(Battle, IsFoldedOnlyWhenItsRepeatsPassAHundredThousandTurns) {
    Transcript ordinary;
    fought({50'000, "Wrives", 50'000, "Wrives"}, &ordinary);
    EXPECT_EQ(ordinary.repeats, 0);
    Transcript longer;
    fought({50'010, "Wrives", 50'010, "Wrives"}, &longer);
    EXPECT_EQ(longer.repeats, 1);
}

TEST(Battle, NeedsAWarriorOnEachSide) {
    EXPECT_REFUSED(fought({1, "Wrives", 0, "Wrives"}), "at least 1 warrior");
}

RC_GTEST_PROP(Skipping, ChangesNoEventAndNoSurvivor, ()) {
    Army ours = any_mixed_army();
    Army theirs = any_mixed_army();
    // A distance often brings a stalemate, whose 100,000 turns are slow to compare.
    const Distance distance = one_in(20) ? Distance(any_from(14, 30)) : std::nullopt;
    Individuals our_line = individuals(ours);
    Individuals their_line = individuals(theirs);
    const std::vector<Event> expected = fight_unit_by_unit(our_line, their_line, distance);

    Army unheard_ours = ours;
    Army unheard_theirs = theirs;
    EventBus silence;
    Meter unheard_meter;
    const BattleResult unheard = fight(unheard_ours, unheard_theirs, {silence, unheard_meter, distance});

    Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    Meter meter;
    const BattleResult heard = fight(ours, theirs, {bus, meter, distance, one_in(3) ? any_from(0, 300) : 0});

    RC_CLASSIFY(transcript.repeats > 0, "folded");
    RC_ASSERT(std::ranges::equal(transcript.events, expected, same_blow_by_blow));
    RC_ASSERT(individuals(ours) == our_line && individuals(theirs) == their_line);
    RC_ASSERT(individuals(unheard_ours) == our_line && individuals(unheard_theirs) == their_line);
    RC_ASSERT(heard.turns == std::ranges::count(expected, 0U, &Event::index));
    RC_ASSERT(unheard.turns == heard.turns && unheard.front_struck == heard.front_struck);
    RC_ASSERT(silence.published() == std::ssize(expected) && unheard_meter.used() == meter.used());
}

}  // namespace warcast::testing
