// The four races in Lua, from the manual's examples, against the compiled ones.
#include <gtest/gtest.h>

#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/march.hpp>

#include "support/maps.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

const Roster& bundled_in_lua() {
    static const Roster roster = [] {
        Roster scripts = Roster::with_loaders_in({WARCAST_BUNDLED_PLUGINS});
        for (const auto& file :
             std::filesystem::directory_iterator(WARCAST_SOURCE "/docs/examples/races/bundled")) {
            scripts.load(file);
        }
        return scripts;
    }();
    return roster;
}

/// `play` takes a roster, a bus and a meter.
template <class Play>
void expect_same_events(Play play) {
    const auto events_with = [&](const Roster& roster) {
        Transcript transcript;
        EventBus bus;
        bus.subscribe(transcript);
        Meter meter;
        play(roster, bus, meter);
        return transcript.json();
    };
    const std::vector<std::string> compiled = events_with(bundled());
    EXPECT_GT(compiled.size(), 5);
    EXPECT_EQ(events_with(bundled_in_lua()), compiled);
}

TEST(BundledInLua, HaveTheSameFacts) {
    const auto facts_of = [](const Race& race) {
        const warcast_facts& facts = race.facts();
        return std::tuple(race.aliases(), std::string(facts.weapon), facts.health, facts.damage,
                          facts.min_range, facts.max_range);
    };
    ASSERT_EQ(bundled_in_lua().races().size(), 4);
    for (const Race* race : bundled().races()) {
        EXPECT_EQ(facts_of(bundled_in_lua().race(race->name())), facts_of(*race));
    }
}

// At 15 m and at 30 m some races are out of range. Where both sides are, nothing would happen for 100,000
// turns.
TEST(BundledInLua, FightTheSameBattles) {
    const auto reaches = [](const Race& race, Distance distance) {
        return !distance || (*distance >= race.facts().min_range && *distance <= race.facts().max_range);
    };
    for (const Race* ours : bundled().races()) {
        for (const Race* theirs : bundled().races()) {
            for (const auto& [rests, distance] : std::vector<std::pair<int, Distance>>{
                     {0, {}}, {1, {}}, {3, {}}, {0, 15}, {1, 20}, {2, 30}}) {
                const Skirmish skirmish{12, ours->name(), 9, theirs->name(), rests, distance};
                if (reaches(*theirs, distance) || (rests == 0 && reaches(*ours, distance))) {
                    SCOPED_TRACE(ours->name() + " against " + theirs->name());
                    expect_same_events([&](const Roster& roster, EventBus& bus, Meter& meter) {
                        fight(skirmish, roster, bus, meter);
                    });
                }
            }
        }
    }
}

TEST(BundledInLua, MakeTheSameMarch) {
    const Map map = map_of(reconquest);
    for (const Rules& rules : {Rules{}, Rules{.recruit = true}}) {
        expect_same_events([&](const Roster& roster, EventBus& bus, Meter& meter) {
            const Campaign campaign(map, roster, rules);
            campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus, meter);
        });
    }
}

}  // namespace
}  // namespace warcast::testing
