#include <warcast/campaign/march.hpp>
#include <warcast/map/world.hpp>

#include "support/maps.hpp"
#include "support/throws.hpp"
#include "support/transcript.hpp"

namespace warcast::testing {
namespace {

MarchResult marched(const std::string& text, const Rules& rules = {}, Transcript* transcript = nullptr) {
    const Map map = map_of(text);
    const Campaign campaign(map, everyone(), rules);
    EventBus bus;
    if (transcript != nullptr) {
        bus.subscribe(*transcript);
    }
    Meter meter;
    return campaign.march(campaign.inhabitants(map.start()), choose_route(map, rules), bus, meter);
}

/// From S to T, among villages of our own unless `lines` declares them otherwise.
std::string route_among(const std::vector<std::string>& own, const std::string& lines,
                        const Rules& rules = {}) {
    std::string text = lines + "\n" + own.front() + " -> " + own.back() + "\n";
    for (const std::string& id : own) {
        text += id + " 5 Wrives own\n";
    }
    const Map map = map_of(text);
    std::string route;
    for (const std::string& id : ids_of(map, choose_route(map, rules))) {
        route += (route.empty() ? "" : " ") + id;
    }
    return route;
}

}  // namespace

TEST(World, IsOneAndHoldsTheCurrentMap) {
    static_assert(!std::is_default_constructible_v<World> && !std::is_copy_constructible_v<World>);
    World::instance().load(map_of(reconquest));
    const Map other = map_of("A 1 Wrives own\nA -> A");
    EXPECT_EQ(World::instance().map().size(), 4);
    World::instance().load(other);
    EXPECT_EQ(World::instance().map().name(0), "A");
    World::instance().unload();
    EXPECT_THROW(static_cast<void>(World::instance().map()), std::logic_error);
}

TEST(Route, TiesGoToFewerStopsThenFewerRoadsThenSmallerIds) {
    EXPECT_EQ(route_among({"1", "3", "4", "9"}, "2 5 Wrives ally\n1 2 3\n2 9 3\n1 3 2\n3 4 2\n4 9 2"),
              "1 3 4 9");
    EXPECT_EQ(route_among({"1", "2", "9"}, "1 2 0\n2 9 6\n1 9 6"), "1 9");
    EXPECT_EQ(route_among({"1", "10", "9", "5"}, "1 10 1\n10 5 1\n1 9 1\n9 5 1"), "1 9 5");
    EXPECT_EQ(route_among({"1", "10", "9", "T"}, "1 10 1\n10 T 1\n1 9 1\n9 T 1"), "1 10 T");
    EXPECT_EQ(route_among({"1", "-3", "-20", "0", "5"}, "1 -3 1\n-3 5 1\n1 -20 1\n-20 5 1\n1 0 1\n0 5 1"),
              "1 -20 5");
}

TEST(Route, FollowsTheRules) {
    const std::string lines = "2 5 Wrives enemy\n3 5 Wrives ally\n1 2 1\n2 3 1\n3 9 1\n1 9 4\n";
    EXPECT_EQ(route_among({"1", "9"}, lines), "1 2 3 9");
    EXPECT_EQ(route_among({"1", "9"}, lines, {.fastest = true}), "1 9");
    EXPECT_EQ(route_among({"1", "9"}, "9 1 1", {.one_way = true}), "");
}

TEST(Route, ByHandMustBeASimplePathAlongRoads) {
    const Map map = map_of(reconquest);
    EXPECT_EQ(route_via(map, {}, {"1", "3", "4"}).size(), 3);
    EXPECT_REFUSED(route_via(map, {}, {"1", "7"}), R"(names "7")");
    EXPECT_REFUSED(route_via(map, {}, {"1", "2", "1", "3", "4"}), R"("1" twice)");
    EXPECT_REFUSED(route_via(map, {}, {"1", "3"}), R"(to the destination, "4")");
    EXPECT_REFUSED(route_via(map, {.one_way = true}, {"1", "3", "2"}), "one-way");
}

TEST(March, WinsTheClassicExample) {
    const MarchResult result = marched(reconquest);
    EXPECT_EQ(result.outcome, Outcome::victory);
    EXPECT_EQ(result.survivors, 76);
    EXPECT_EQ(result.days, 25);
}

TEST(March, PassesTakeNoTimeAndTheCheapestOfTwoRoadsCounts) {
    const MarchResult result =
        marched("1 9 Wrives own\n2 0 Wrives enemy\n3 4 Wrives own\n1 -> 3\n1 2 8\n2 1 5\n2 2 1\n2 3 2");
    EXPECT_EQ(result.days, 7);
    EXPECT_EQ(result.stops.size(), 2);
}

TEST(March, ToItsOwnStartOrToNowhere) {
    EXPECT_EQ(marched("1 9 Wrives own\n1 -> 1").days, 0);
    const MarchResult nowhere = marched("1 9 Wrives own\n2 1 Wrives own\n1 -> 2");
    EXPECT_EQ(nowhere.outcome, Outcome::unreachable);
    EXPECT_EQ(nowhere.survivors, 0);
    EXPECT_EQ(nowhere.days, std::nullopt);
}

TEST(March, EndsWithTheBattleThatIsNotWon) {
    const MarchResult result =
        marched("1 9 Pacifists own\n2 1 Pacifists enemy\n3 1 Wrives own\n1 -> 3\n1 2 4\n2 3 4");
    EXPECT_EQ(result.outcome, Outcome::stalemate);
    EXPECT_EQ(result.days, 5);
    EXPECT_EQ(result.route.size(), 3);
}

TEST(March, RoundsKilometresUpOnceForTheWholeWay) {
    EXPECT_EQ(marched(reconquest, {.km_per_day = 8}).days, 3 + 3);
}

TEST(March, RecruitsJoinInFrontAndAStruckFrontFallsBack) {
    Transcript transcript;
    marched(
        "1 10 Wrives own\n2 7 Nortaichian ally\n3 1 Reralopes enemy\n4 1 Pacifists enemy\n1 -> 4\n1 2 1\n2 3 "
        "1\n3 4 1",
        {.recruit = true}, &transcript);
    ASSERT_EQ(transcript.all<event::Recruit>().size(), 1);
    EXPECT_EQ(transcript.all<event::Recruit>()[0].recruits, 3);
    ASSERT_EQ(transcript.all<event::Withdraw>().size(), 1) << "nobody strikes in the second battle";
    EXPECT_EQ(transcript.all<event::Withdraw>()[0].unit, 11);
    EXPECT_EQ(transcript.all<event::BattleStart>()[1].front_unit, 12);
}

}  // namespace warcast::testing
