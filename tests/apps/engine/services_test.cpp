// The jobs without the program. `./dev threads` runs these under ThreadSanitizer.
#include <future>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <warcast/db/verify.hpp>

#include "commands/campaign/battle_work.hpp"
#include "commands/campaign/plan_work.hpp"
#include "commands/races/matchups_work.hpp"
#include "support/maps.hpp"

namespace warcast::service {
namespace {

class Services : public ::testing::Test {
protected:
    ~Services() override { std::filesystem::remove_all(folder); }

    /// Every kind of job, recorded through a connection of its own.
    std::string work(const Roster& roster) const {
        db::EventLog log(folder / "log.db", db::Access::write);
        const Environment environment{roster, [&log]() -> db::EventLog& { return log; }};
        const Prediction prediction = predict({{file, map}}, environment);
        const PlanResult planned = plan({{file, map}, {.recruit = true}}, environment);
        const BattleReport fought = battle({500, "wrives", 400, "Reralopes"}, environment);
        const bool verifies = db::verify(log, log.run(prediction.receipt.run.value()), roster).ok();
        return fmt::format("{} {} {} {} {}", prediction.march.verdict.survivors,
                           planned.plan.best.days.value(), fought.result.turns,
                           matchups({}, environment).pairs.at(0).result.value().turns, verifies);
    }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("warcast-services-{}", getpid());
    const MapFile file{"map.txt", testing::reconquest};
    const Map map = testing::map_of(file.bytes);
};

TEST_F(Services, RunAtOnceOnOneRosterMapAndLog) {
    const Roster& plain = testing::bundled();
    Roster changed = plain;
    changed.set("Wrives.damage=200");
    const auto start = [this](const Roster& roster) {
        return std::async(std::launch::async, [this, &roster] { return work(roster); });
    };
    std::array results{start(plain), start(plain), start(changed)};

    const std::string alone = work(plain);
    EXPECT_THAT(alone, ::testing::AllOf(::testing::StartsWith("76 "), ::testing::EndsWith("true")));
    EXPECT_EQ(results[0].get(), alone);
    EXPECT_EQ(results[1].get(), alone);
    EXPECT_EQ(results[2].get(), work(changed));
    EXPECT_EQ(db::EventLog(folder / "log.db", db::Access::read).history().size(), 15);
}

TEST_F(Services, AreCancelledThroughTheirEnvironment) {
    const Environment environment{.roster = testing::bundled(),
                                  .progress = [](std::string_view, double) { throw Interrupted(); }};
    EXPECT_THROW(predict({{file, map}}, environment), Interrupted);
    EXPECT_TRUE(plan({{file, map}}, environment).plan.interrupted);
}

TEST_F(Services, MatchupsLeaveUndecidedOnlyThePairsThatNeverRepeat) {
    const Matchups all =
        matchups({.count = 1'000'000'000, .distance = 30, .turn_limit = 1'000'000}, {testing::bundled()});
    ASSERT_EQ(all.pairs.size(), 12);
    for (const auto& [skirmish, result, odds, uses_chance] : all.pairs) {
        const bool throwers = skirmish.race == "Radaiteran" || skirmish.enemy_race == "Radaiteran";
        const bool catapults = skirmish.race == "Reralopes" || skirmish.enemy_race == "Reralopes";
        EXPECT_EQ(result.has_value(), !throwers || catapults) << skirmish.race << " " << skirmish.enemy_race;
    }
}

}  // namespace
}  // namespace warcast::service
