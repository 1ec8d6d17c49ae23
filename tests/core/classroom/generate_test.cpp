#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include <warcast/classroom/generate/generate.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/planner/plan.hpp>

#include "support/rosters.hpp"
#include "support/throws.hpp"

namespace warcast::classroom {
namespace {

constexpr std::array every_map_kind{MapKind::victory, MapKind::unreachable, MapKind::detour,
                                    MapKind::impossible, MapKind::telling};

Exam exam_of(const MapBrief& brief, std::size_t count, const Roster& roster = testing::bundled()) {
    return generate(brief, count, 7, roster, {.threads = 2});
}

std::vector<std::string> texts_of(const Exam& exam) {
    std::vector<std::string> texts;
    std::ranges::transform(exam.maps, std::back_inserter(texts), &ExamMap::text);
    return texts;
}

/// Reads as a student's program would.
void expect_the_statements_format(const std::string& text) {
    std::istringstream lines(text);
    std::string line;
    std::getline(lines, line);
    const int villages = std::stoi(line);
    for (int id = 1; id <= villages; ++id) {
        std::getline(lines, line);
        EXPECT_THAT(line, ::testing::MatchesRegex(std::to_string(id) + " [1-9][0-9]* [A-Za-z]+ " +
                                                  (id == 1 ? "propio" : "(aliado|enemigo)")));
    }
    std::getline(lines, line);
    EXPECT_EQ(line, "1 -> " + std::to_string(villages));
    std::set<std::set<int>> roads;
    std::set<int> with_a_road;
    for (int from = 0, to = 0, cost = 0; lines >> from >> to >> cost;) {
        EXPECT_TRUE(from != to && cost > 0 && roads.insert({from, to}).second) << text;
        with_a_road.insert({from, to});
    }
    EXPECT_TRUE(lines.eof());
    EXPECT_EQ(std::ssize(with_a_road), villages) << text;
}

void expect_the_promise(const ExamMap& made, const MapBrief& brief, const Roster& roster) {
    SCOPED_TRACE(made.text);
    expect_the_statements_format(made.text);
    const MapFile file{"map", made.text};
    const auto read = read_map(file, roster);
    EXPECT_THAT(read.warnings, ::testing::IsEmpty());
    const Campaign campaign(read.map, roster, brief.rules);
    EventBus bus;
    Meter meter;
    const MarchResult march = campaign.march(campaign.inhabitants(read.map.start()),
                                             choose_route(read.map, brief.rules), bus, meter);
    EXPECT_EQ(made.answer, (MapAnswer{march.outcome, march.survivors, march.days}));
    if (brief.kind == MapKind::victory) {
        EXPECT_EQ(made.answer.outcome, Outcome::victory);
        EXPECT_TRUE(std::ranges::any_of(
            march.stops, [&read](const auto& at) { return read.map.village(at.village).gives_rest(); }));
        EXPECT_TRUE(std::ranges::any_of(march.stops, [](const auto& at) { return at.turns > 0; }));
    } else if (brief.kind == MapKind::unreachable) {
        EXPECT_EQ(made.answer.outcome, Outcome::unreachable);
    } else if (brief.kind != MapKind::telling) {
        EXPECT_EQ(made.answer.outcome, Outcome::defeat);
        EXPECT_EQ(plan(campaign, roster).best.status,
                  brief.kind == MapKind::detour ? PlanStatus::optimal : PlanStatus::impossible);
    }
}

void expect_every_kind(MapBrief brief, const Roster& roster = testing::bundled()) {
    for (const MapKind kind : every_map_kind) {
        brief.kind = kind;
        const Exam exam = exam_of(brief, 4, roster);
        const std::vector<std::string> texts = texts_of(exam);
        EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 4);
        for (const ExamMap& made : exam.maps) {
            expect_the_promise(made, brief, roster);
        }
    }
}

TEST(Generate, KeepsEachKindsPromise) { expect_every_kind({}); }

TEST(Generate, KeepsItUnderOtherRules) {
    Rules rules{.one_way = true, .fastest = true, .recruit = true, .km_per_day = 10};
    rules.set("after-faint=victor");
    expect_every_kind({.villages = 5, .rules = rules});
}

TEST(Generate, MakesTheSmallestMapsThatAKindAllows) {
    for (const MapBrief& brief : std::vector<MapBrief>{{MapKind::victory, 3},
                                                       {MapKind::detour, 3},
                                                       {MapKind::impossible, 2},
                                                       {MapKind::unreachable, 4},
                                                       {MapKind::unreachable, 2, {}, {.one_way = true}}}) {
        for (const ExamMap& made : exam_of(brief, 3).maps) {
            EXPECT_EQ(std::stoi(made.text), brief.villages);
            expect_the_promise(made, brief, testing::bundled());
        }
    }
}

TEST(Generate, NamesJustTheDeparturesThatChangeNoAnswer) {
    const Exam exam = exam_of({.kind = MapKind::telling}, 3);
    const Readings readings(testing::bundled(), {});
    for (const Departure departure : readings.departures()) {
        const bool shown = std::ranges::any_of(exam.maps, [&](const ExamMap& made) {
            const MapAnswer other = readings
                                        .answer(read_map({"map", made.text}, testing::bundled()).map,
                                                departing(readings.in_force(), departure))
                                        .value();
            return other.outcome == Outcome::victory ? other != made.answer
                                                     : other.outcome != made.answer.outcome;
        });
        const std::vector<std::string>& flags = readings.value(departure).flags;
        EXPECT_EQ(std::ranges::count(exam.unshown, flags, &Unshown::flags), shown ? 0 : 1) << flags.back();
    }
}

TEST(Generate, DependsOnTheSeedAndNotOnTheCores) {
    const std::vector<std::string> texts = texts_of(exam_of({.kind = MapKind::detour}, 5));
    EXPECT_EQ(texts_of(generate({.kind = MapKind::detour}, 5, 7, testing::bundled())), texts);
    EXPECT_NE(texts_of(generate({.kind = MapKind::detour}, 5, 8, testing::bundled())), texts);
}

TEST(Generate, SaysWhyAWishCannotBeMet) {
    EXPECT_REFUSED(exam_of({MapKind::victory, 2}, 1), "at least 3 villages");
    EXPECT_REFUSED(exam_of({MapKind::detour, 2}, 1), "at least 3 villages");
    EXPECT_REFUSED(exam_of({MapKind::unreachable, 3}, 1), "at least 4 villages");
    EXPECT_REFUSED(exam_of({.rules = {.distance = 1'000'000}}, 1), "stalemate");
    EXPECT_REFUSED(exam_of({}, 1, Roster()), "no race is loaded");
}

}  // namespace
}  // namespace warcast::classroom
