#include <gtest/gtest.h>

#include <warcast/db/record.hpp>
#include <warcast/db/verify.hpp>

#include "log_test.hpp"

namespace warcast::testing {
namespace {

class RunAndRecord : public Log {
protected:
    struct Audience : Subscriber {
        void on_event(std::int64_t /*seq*/, const Event& event) override { events += span_of(event); }
        std::int64_t events = 0;
    };

    void expect_whole(db::RunId id) const {
        const db::Run run = log.run(id);
        EXPECT_TRUE(db::verify(log, run, bundled()).ok());
        EXPECT_EQ(run.counts.events, audience.events);
    }

    Audience audience;
};

TEST_F(RunAndRecord, AMarchFillsTheBattlesViewAndVerifies) {
    const MapFile file{"map.txt", "1 60 Radaiteran own\n2 90 Wrives enemy\n1 -> 2\n1 2 3\n"};
    const db::RecordedMarch march = db::march_and_record(log, file, bundled(), {}, &audience);
    EXPECT_EQ(march.verdict.outcome, Outcome::defeat);
    EXPECT_EQ(march.verdict.days, 4);
    EXPECT_EQ(march.route, (std::vector<std::string>{"1", "2"}));
    EXPECT_EQ(query("SELECT group_concat(village || ' ' || enemies || ' ' || outcome) FROM battles"),
              "2 90 defeat");
    expect_whole(march.run);
}

TEST_F(RunAndRecord, ABattleFillsTheBattlesViewAndVerifies) {
    const db::RecordedBattle battle =
        db::fight_and_record(log, {60, "Radaiteran", 90, "Wrives"}, bundled(), &audience);
    EXPECT_EQ(battle.result.outcome, Outcome::defeat);
    EXPECT_EQ(query("SELECT group_concat(turns) FROM battles"), std::to_string(battle.result.turns));
    expect_whole(battle.run);
}

TEST_F(RunAndRecord, BadInputRecordsNothing) {
    EXPECT_THROW(db::march_and_record(log, {"map.txt", "nonsense"}, bundled()), MapError);
    EXPECT_THROW(db::fight_and_record(log, {1, "Nobody", 1, "Wrives"}, bundled()), InputError);
    EXPECT_TRUE(log.history().empty());
}

}  // namespace
}  // namespace warcast::testing
