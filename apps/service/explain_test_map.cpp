#include "service/explain_test_map.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <warcast/base/parallel.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::service {
namespace {

constexpr std::size_t candidates_of_a_size = 100;
constexpr std::int64_t fewest_villages = 3;
constexpr std::int64_t most_villages = 6;
constexpr std::int64_t turns_of_a_candidate = 5'000;

/// A chain of villages, with short cuts that may run backwards or tie with it.
std::string candidate_map(std::int64_t villages, const std::vector<std::string>& races, SeededDice dice) {
    std::string text = fmt::format("{}\n1 {} {} propio\n", villages, 10 + dice.roll(30), races.front());
    for (std::int64_t village = 2; village <= villages; ++village) {
        const std::string& race = races[dice.draw(races.size()) - 1];
        const std::int64_t inhabitants = 1 + dice.roll(14);
        const bool ally = village < villages && dice.chance(2, 5);
        text += fmt::format("{} {} {} {}\n", village, inhabitants, race, ally ? "aliado" : "enemigo");
    }
    text += fmt::format("1 -> {}\n", villages);
    std::int64_t last_cost = 0;
    for (std::int64_t village = 2; village <= villages; ++village) {
        const std::int64_t cost = 2 + dice.roll(15);
        text += fmt::format("{} {} {}\n", village - 1, village, cost);
        if (village > 2 && dice.chance(1, 3)) {
            const bool backwards = dice.chance(1, 3);
            text += fmt::format("{} {} {}\n", backwards ? village : village - 2,
                                backwards ? village - 2 : village, last_cost + cost + dice.roll(3) - 2);
        }
        last_cost = cost;
    }
    return text;
}

/// It counts as no different answers if a reading has none.
TestMap tried_under(const Readings& readings, const std::vector<RuleReading>& rivals, std::string text) {
    const Map map = read_map({"", text}, readings.roster(readings.in_force())).map;
    TestMap test{std::move(text)};
    std::set<MapAnswer> different;
    for (const RuleReading& rival : rivals) {
        const auto answer = readings.answer(map, rival, turns_of_a_candidate);
        if (!answer) {
            return {};
        }
        test.answers.push_back(*answer);
        different.insert(answer->outcome == Outcome::victory ? *answer : MapAnswer{answer->outcome});
    }
    test.different = different.size();
    return test;
}

}  // namespace

std::optional<TestMap> test_map_for(const Readings& readings, const std::vector<RuleReading>& rivals,
                                    const std::vector<std::string>& races, const Progress& progress) {
    TestMap best;
    for (std::int64_t villages = fewest_villages; villages <= most_villages && best.different < rivals.size();
         ++villages) {
        std::vector<TestMap> tests(candidates_of_a_size);
        for_each_in_parallel(tests.size(), translatable("Looking for a map that tells them apart"), progress,
                             [&](std::size_t index, const Progress&) {
                                 tests[index] = tried_under(
                                     readings, rivals, candidate_map(villages, races, SeededDice(index)));
                             });
        TestMap& test = *std::ranges::max_element(tests, {}, &TestMap::different);
        if (test.different > best.different) {
            best = std::move(test);
        }
    }
    return best.different > 1 ? std::optional(std::move(best)) : std::nullopt;
}

}  // namespace warcast::service
