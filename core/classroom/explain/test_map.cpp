#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <warcast/classroom/explain/test_map.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::classroom {
namespace {

constexpr std::size_t candidates_of_a_size = 100;
constexpr std::int64_t fewest_villages = 3;
constexpr std::int64_t most_villages = 6;
constexpr std::int64_t turns_of_a_candidate = 5'000;

/// A chain of villages, with short cuts that may run backwards or tie with it. The first race marches.
std::string candidate_map(std::int64_t villages, const std::vector<std::string>& races, SeededDice dice) {
    std::string text = fmt::format("{}\n1 {} {} propio\n", villages, 10 + dice.roll(30), races.front());
    for (std::int64_t village = 2; village <= villages; ++village) {
        const std::string& race = races[static_cast<std::size_t>(dice.draw(races.size())) - 1];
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

/// A map on which some rival has no answer counts as telling nothing apart.
TestMap tried_under(const Readings& readings, const std::vector<RuleReading>& rivals,
                    const std::vector<RuleReading>& neighbours, std::string text, const Progress& progress) {
    const Map map = read_map({"", text}, readings.roster(readings.in_force())).map;
    TestMap test{std::move(text)};
    std::set<MapAnswer> different;
    for (const RuleReading& rival : rivals) {
        const auto answer = readings.answer(map, rival, turns_of_a_candidate, progress);
        if (!answer) {
            return {};
        }
        test.answers.push_back(*answer);
        different.insert(answer->as_graded());
    }
    test.different = different.size();
    for (const RuleReading& neighbour : neighbours) {
        if (const auto answer = readings.answer(map, neighbour, turns_of_a_candidate, progress)) {
            different.insert(answer->as_graded());
        }
    }
    test.with_neighbours = different.size();
    return test;
}

std::pair<std::size_t, std::size_t> merit_of(const TestMap& test) {
    return {test.different, test.with_neighbours};
}

}  // namespace

std::optional<TestMap> test_map_for(const Readings& readings, const std::vector<RuleReading>& rivals,
                                    const std::vector<RuleReading>& neighbours, const Map& model,
                                    const Workers& workers) {
    std::vector<std::string> races = model.races();
    std::swap(races.front(), races[model.village(model.start()).race]);
    std::vector<TestMap> tests(candidates_of_a_size * (most_villages - fewest_villages + 1));
    for_each_in_parallel(
        tests.size(), translatable("Looking for a map that tells them apart"), workers,
        [&](std::size_t index, const Progress& own) {
            const auto villages = fewest_villages + static_cast<std::int64_t>(index / candidates_of_a_size);
            tests[index] = tried_under(readings, rivals, neighbours,
                                       candidate_map(villages, races, SeededDice(index)), own);
        });
    TestMap& best = *std::ranges::max_element(tests, {}, merit_of);  // the first, and so the smallest
    return best.different > 1 ? std::optional(std::move(best)) : std::nullopt;
}

}  // namespace warcast::classroom
