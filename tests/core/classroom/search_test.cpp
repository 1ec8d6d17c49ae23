#include <map>
#include <set>

#include <gmock/gmock.h>

#include <warcast/classroom/search/best_reading.hpp>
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

TEST(TrialMap, AnswersAsAWholeMarchDoesWhateverItHasMemoised) {
    SeededDice dice(2);
    const Readings readings(testing::bundled(), {});
    const std::vector<Departure> departures = readings.departures();
    std::vector<Map> maps{
        map_to_explain("1 9 Wrives + 9 Reralopes own\n2 4 Wrives + 6 Radaiteran ally\n"
                       "3 2 Wrives + 9 Nortaichian enemy\n1 -> 3\n1 2 3\n2 3 4\n")};
    std::generate_n(std::back_inserter(maps), 6, [&dice] { return random_map_to_explain(dice); });
    for (const Map& map : maps) {
        const TrialMap trials(readings, map);
        RuleReading reading = readings.in_force();
        for (int step = 0; step < 300; ++step) {
            Departure change = departures[dice.draw(departures.size()) - 1];
            change.value = reading[change.choice] == 0 ? change.value : 0;
            reading = departing(reading, change);
            ASSERT_EQ(trials.trial(reading).answer, readings.answer(map, reading));
        }
    }
}

TEST(MixedRadix, TellsReadingsApartPastSixtyFourBits) {
    const std::vector choices(80, RuleChoice{.values = std::vector<RuleChoice::Value>(2)});
    const MixedRadix radix(choices, [](std::size_t /*choice*/) { return true; });
    std::set<std::uint64_t> numbers{0};
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        numbers.insert(radix(departing(RuleReading(choices.size()), {choice, 1})));
    }
    EXPECT_EQ(numbers.size(), choices.size() + 1);
}

TEST(BestReading, GoesFromItsStartToTheFewestDepartures) {
    const Readings readings(testing::bundled(), {});
    const Map map = map_to_explain(testing::reconquest);
    const TrialMap trials(readings, map);
    const std::vector<Evidence> evidence{{&trials, {Outcome::victory, 76, 22}}};
    RuleReading start = best_reading(readings, evidence, {}).reading;
    EXPECT_THAT(readings.flags(start), ::testing::ElementsAre("--rule", "stop-days=none"));

    const RuleReading fewest = start;
    const auto& choices = readings.choices();
    const auto idle =
        std::ranges::find(choices, "Radaiteran.first_blow", &RuleChoice::name) - choices.begin();
    start[static_cast<std::size_t>(idle)] = 1;
    EXPECT_EQ(best_reading(readings, evidence, {}, {start}).reading, fewest);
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
