#include <map>

#include <gmock/gmock.h>

#include <warcast/classroom/search/nearest_readings.hpp>
#include <warcast/map/reader.hpp>

#include "support/every_reading.hpp"
#include "support/maps.hpp"
#include "support/rosters.hpp"

namespace warcast::classroom {
namespace {

Map map_to_explain(std::string_view text) {
    return read_map({"map.txt", std::string(text)}, testing::bundled()).map;
}

/// Five villages of any race and side, with roads that often tie.
Map random_map_to_explain(SeededDice& dice) {
    const auto races = testing::bundled().races();
    const auto number = [&dice](std::int64_t most) { return " " + std::to_string(dice.roll(most)); };
    std::string text = "5\n";
    for (int village = 1; village <= 5; ++village) {
        const char* side = dice.chance(1, 3) ? " aliado\n" : " enemigo\n";
        text += std::to_string(village) + number(village == 1 ? 15 : 5);
        text += " " + races[dice.draw(races.size()) - 1]->name() + (village == 1 ? " propio\n" : side);
    }
    text += "1 -> 5\n";
    for (const char* road : {"1 2", "1 3", "3 2", "2 4", "4 3", "4 5"}) {
        text += road + number(3) + "\n";
    }
    return map_to_explain(text);
}

/// For each answer that up to two departures give, the readings that give it with the fewest.
std::map<MapAnswer, std::vector<RuleReading>> fewest_by_trying_all(const Readings& readings, const Map& map) {
    std::map<MapAnswer, std::vector<RuleReading>> fewest;
    for (std::size_t departures = 0; departures <= 2; ++departures) {
        std::map<MapAnswer, std::vector<RuleReading>> level;
        for (const RuleReading& reading : testing::every_reading(readings, departures)) {
            level[readings.answer(map, reading).value()].push_back(reading);
        }
        fewest.merge(level);
    }
    return fewest;
}

TEST(FitSearch, FindsWhatTryingEveryReadingDoes) {
    SeededDice dice(1);
    for (int trial = 0; trial < 8; ++trial) {
        const Map map = random_map_to_explain(dice);
        const Readings readings(testing::bundled(),
                                {.one_way = trial % 4 > 1, .fastest = trial > 5, .recruit = trial % 2 == 1});
        for (const auto& [answer, expected] : fewest_by_trying_all(readings, map)) {
            const FitSearch search = nearest_readings(
                readings, map, {answer.outcome, answer.survivors, answer.days}, {.depth = 2});
            std::vector<RuleReading> found;
            std::ranges::transform(search.fits, std::back_inserter(found), &AnsweredReading::reading);
            EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(expected)) << "trial " << trial;
        }
    }
}

TEST(FitSearch, BranchesOnNothingThatAMarchDoesNotConsult) {
    const Map peaceful = map_to_explain("2\n1 5 Wrives propio\n2 0 Nortaichian enemigo\n1 -> 2\n1 2 7\n");
    const FitSearch search = nearest_readings(Readings(testing::bundled(), {}), peaceful, {.days = 99}, {});
    EXPECT_EQ(search.depth, 5);
    EXPECT_EQ(search.tried, 2);  // 7 days, or 7 km
}

TEST(FitSearch, FollowsARoadThatTheRulesInForceForbid) {
    const Map map = map_to_explain("2\n1 5 Wrives propio\n2 3 Wrives enemigo\n1 -> 2\n2 1 4\n");
    const Readings readings(testing::bundled(), {.one_way = true});
    const FitSearch search = nearest_readings(readings, map, {Outcome::victory}, {});
    ASSERT_EQ(search.fits.size(), 1);
    EXPECT_THAT(readings.flags(search.fits[0].reading), ::testing::ElementsAre("--roads", "two-way"));
}

TEST(FitSearch, GivesTheSameOnOneCore) {
    const Readings readings(testing::bundled(), {});
    const Map map = map_to_explain(testing::reconquest);
    const FitSearch on_all = nearest_readings(readings, map, {.survivors = 77}, {.depth = 3}, {.threads = 4});
    const FitSearch on_one = nearest_readings(readings, map, {.survivors = 77}, {.depth = 3});
    EXPECT_FALSE(on_all.longer_fits.empty());
    EXPECT_EQ(on_one.fits, on_all.fits);
    EXPECT_EQ(on_one.longer_fits, on_all.longer_fits);
}

TEST(FitSearch, SaysHowFarItGotWhenItsWorkRunsOut) {
    const Readings readings(testing::bundled(), {});
    const FitSearch search =
        nearest_readings(readings, map_to_explain(testing::reconquest), {.days = 1}, {.work = 5'000});
    EXPECT_TRUE(search.out_of_work);
    EXPECT_EQ(search.depth, 1);
}

TEST(FitSearch, CountsMarchesThatPassTheirLimit) {
    const Readings readings(testing::bundled(), {});
    const FitSearch search = nearest_readings(readings, map_to_explain(testing::reconquest), {.days = 25},
                                              {.depth = 1, .turns = 3});
    EXPECT_TRUE(search.fits.empty());
    EXPECT_GT(search.unanswered, 20);
    EXPECT_EQ(search.unanswered, search.tried);
}

}  // namespace
}  // namespace warcast::classroom
