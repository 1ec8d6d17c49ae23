#include <gmock/gmock.h>

#include <warcast/base/file.hpp>
#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/events/describe.hpp>

#include "support/generated_maps.hpp"
#include "support/maps.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

class Witness : public Subscriber {
public:
    Witness(std::string name, std::string& diary) : name_(std::move(name)), diary_(diary) {}

    void on_event(std::int64_t seq, const Event& event) override {
        diary_ += fmt::format("{}:{}{} ", name_, kind_of(event), seq);
    }

private:
    std::string name_;
    std::string& diary_;
};

/// Every pair of races, rested and at a distance, and then marches under both editions of the rules.
Transcript fixed_workload() {
    Transcript transcript;
    EventBus bus;
    bus.subscribe(transcript);
    Meter meter;
    for (const char* ours : {"Wrives", "Reralopes", "Radaiteran", "Nortaichian"}) {
        for (const char* theirs : {"Wrives", "Reralopes", "Radaiteran", "Nortaichian"}) {
            fight({30, ours, 25, theirs}, bundled(), bus, meter);
            fight({30, ours, 25, theirs, 2, 20}, bundled(), bus, meter);
        }
        const Map map = map_of(grid_map(5, ours, 150, 1));
        for (const Rules& rules : {Rules{}, Rules{.fastest = true, .recruit = true, .km_per_day = 4}}) {
            const Campaign campaign(map, bundled(), rules);
            campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus, meter);
        }
    }
    return transcript;
}

/// Without the fields and the note that schema 2 added.
Transcript as_in_schema_1(Transcript transcript) {
    for (Event& event : transcript.events) {
        if (auto* turn = std::get_if<event::Turn>(&event)) {
            turn->healed = 0;
            turn->damage_note.clear();
            if (turn->note == "double") {
                turn->note.clear();
            }
        } else if (auto* rest = std::get_if<event::Rest>(&event)) {
            *rest = {rest->village, rest->warriors, rest->times};
        }
    }
    return transcript;
}

std::string signature_of(const Transcript& transcript) {
    return content_hash(fmt::to_string(fmt::join(transcript.json(), "\n")));
}

}  // namespace

TEST(EventBus, DeliversInTheOrderPublishedAndCountsRepeats) {
    std::string diary;
    Witness first("a", diary);
    Witness second("b", diary);
    EventBus bus;
    EXPECT_FALSE(bus.wants_turns());
    bus.subscribe(first);
    bus.subscribe(second);
    bus.publish(event::Faint{});
    bus.publish(event::Repeat{.length = 1, .times = 10});
    bus.publish(event::Pass{});
    EXPECT_EQ(diary, "a:faint1 b:faint1 a:repeat2 b:repeat2 a:pass12 b:pass12 ");
}

// The signature changes only when behaviour does, and then every recorded run may fail to verify.
TEST(Events, OfAFixedWorkloadKeepTheirSignature) {
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(signature_of(as_in_schema_1(fixed_workload())), "6a0974be4fce2abc09cde547e33455d4");
        EXPECT_EQ(signature_of(fixed_workload()), "28a3c28046594e062989d790ed540ec8");
    }
}

TEST(Events, ComeBackFromTheirJson) {
    for (const Event& event : fixed_workload().events) {
        if (!std::holds_alternative<event::Turn>(event) && !std::holds_alternative<event::Faint>(event)) {
            const Event parsed = parse_event(kind_of(event), data_of(event));
            ASSERT_EQ(to_json(1, parsed), to_json(1, event));
            ASSERT_EQ(describe(parsed), describe(event));
        }
    }
    EXPECT_THROW(parse_event("parley", "{}"), std::exception);
    EXPECT_THROW(parse_event("verdict", R"({"outcome":"truce"})"), std::exception);
}

TEST(Events, OfATurnHaveOnlyTheFieldsThatApply) {
    EXPECT_EQ(to_json(7, event::Turn{Action::strike, Side::theirs, 2, 66, 1, 18, 36, 72, "rage"}),
              R"({"seq":7,"kind":"strike","side":"theirs","unit":2,"unit_health":66,"target":1,"blow":18,)"
              R"("damage":36,"health":72,"note":"rage"})");
    EXPECT_EQ(to_json(8, event::Turn{Action::miss, Side::ours, 3, 53}),
              R"({"seq":8,"kind":"miss","side":"ours","unit":3,"unit_health":53})");
    EXPECT_EQ(to_json(9, event::Turn{.unit = 3, .healed = -2, .poison_damage = 9, .again = true}),
              R"({"seq":9,"kind":"hold","side":"ours","unit":3,"unit_health":0,"healed":-2,)"
              R"("poison_damage":9,"again":true})");
}

}  // namespace warcast::testing
