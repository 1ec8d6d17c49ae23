#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include <warcast/classroom/generate/sketch.hpp>
#include <warcast/plugin/dice.hpp>

namespace warcast::classroom {
namespace {

/// The mission runs from the first village to the last. No expression draws twice, since compilers differ in
/// the order in which they evaluate one.
class Sketcher {
public:
    Sketcher(const MapBrief& brief, std::uint64_t seed)
        : brief_(brief),
          dice_(seed),
          size_(brief.villages ? *brief.villages : usual_size()),
          even_pace_(wants(MapKind::telling) && !skirmishes() && one_in(2) ? between(2, 4) : 0) {}

    std::string text() {
        std::string text = fmt::format("{}\n", size_);
        text += village_lines();
        text += fmt::format("1 -> {}\n", size_);
        wants(MapKind::unreachable) ? lay_two_regions() : lay_one_region();
        for (const auto& [ends, cost] : roads_) {
            text += fmt::format("{} {} {}\n", ends.first, ends.second, cost);
        }
        return text;
    }

private:
    using Ids = std::vector<std::int64_t>;

    [[nodiscard]] bool wants(MapKind kind) const { return brief_.kind == kind; }
    [[nodiscard]] bool skirmishes() const { return !brief_.featured.empty(); }
    bool one_in(std::int64_t times) { return between(1, times) == 1; }
    std::int64_t between(std::int64_t least, std::int64_t most) {
        return least - 1 +
               static_cast<std::int64_t>(dice_.draw(static_cast<std::uint64_t>(most - least + 1)));
    }
    template <class Items>
    const typename Items::value_type& any_of(const Items& items) {
        return items[static_cast<std::size_t>(dice_.draw(items.size())) - 1];
    }

    std::int64_t usual_size() {
        return skirmishes() ? between(10, 12) : between(6, wants(MapKind::telling) ? 12 : 9);
    }

    /// Draws between half of `usual` and one and a half times it. From 20 up, it is a multiple of 5.
    std::int64_t head_count(std::int64_t usual) {
        const std::int64_t count = std::max<std::int64_t>(1, between(usual / 2, usual + (usual / 2)));
        return count < 20 ? count : count - (count % 5);
    }

    std::string village_line(std::int64_t id, std::int64_t usual, const char* side) {
        const std::int64_t count = head_count(usual);
        const bool featured = skirmishes() && (id == 1 ? !one_in(3) : one_in(5));
        return fmt::format("{} {} {} {}\n", id, count, featured ? brief_.featured : any_of(brief_.races),
                           side);
    }

    /// Maps differ widely in how strong their enemies are, so that some suit races of any strength.
    std::string village_lines() {
        constexpr std::array weak{6, 12, 20, 30, 40, 60};
        constexpr std::array strong{40, 60, 80, 100, 150, 300};
        const std::int64_t garrison =
            skirmishes() ? between(2, 3) : any_of(wants(MapKind::impossible) ? strong : weak);
        const std::int64_t fortress = any_of(strong);
        std::string lines = village_line(1, skirmishes() ? any_of(std::array{6, 10, 20}) : 110, "propio");
        for (std::int64_t id = 2; id < size_; ++id) {
            if (one_in(skirmishes() ? 6 : 3)) {
                lines += village_line(id, skirmishes() ? 4 : 30, "aliado");
            } else {
                lines +=
                    village_line(id, wants(MapKind::detour) && one_in(3) ? fortress : garrison, "enemigo");
            }
        }
        return lines + village_line(size_, wants(MapKind::impossible) ? fortress : garrison, "enemigo");
    }

    /// The cost of a road that advances `span` villages. At an even pace, many routes tie or nearly tie.
    /// On a map of skirmishes no road is a short cut, so that the army fights them all.
    std::int64_t cost_of(std::int64_t span) {
        const std::int64_t steps =
            even_pace_ > 0 ? (span * even_pace_) + between(0, 1) : between((4 * span) - 2, 9 * span);
        const std::int64_t winding = skirmishes() ? 10 * (span - 1) : 0;
        return (steps + winding) * std::clamp<std::int64_t>(brief_.rules.stop_cost() / 4, 1, 1000);
    }

    void lay_road(const Ids& region, std::int64_t from, std::int64_t to) {
        std::pair ends{region[static_cast<std::size_t>(from)], region[static_cast<std::size_t>(to)]};
        if (roads_.contains(ends) || roads_.contains({ends.second, ends.first})) {
            return;
        }
        if (wants(MapKind::telling) && one_in(10)) {
            std::swap(ends.first, ends.second);  // which shows whether roads are read as one-way
        }
        roads_.emplace(ends, cost_of(to - from));
    }

    /// Each village gets a road from one shortly before it and to one shortly after, so each lies on a route.
    /// The first has two, so that there is a choice.
    void lay_roads(const Ids& region) {
        const std::int64_t last = std::ssize(region) - 1;
        const std::int64_t reach = 2 + ((last + 4) / 12);
        for (std::int64_t at = 0; at < last; ++at) {
            lay_road(region, std::max<std::int64_t>(0, at + 1 - between(1, reach)), at + 1);
            lay_road(region, at, std::min(last, at + between(1, reach)));
        }
        if (last > 1) {
            lay_road(region, 0, 2);
        }
    }

    void lay_one_region() {
        Ids all(static_cast<std::size_t>(size_));
        std::iota(all.begin(), all.end(), 1);
        lay_roads(all);
    }

    /// The two regions' ids are mingled, so that the gap between them does not show in the file. If roads are
    /// one-way, one road crosses the gap backwards.
    void lay_two_regions() {
        const std::int64_t fewest = size_ < 4 ? 1 : std::max<std::int64_t>(2, size_ / 4);
        std::int64_t still_near = between(size_ / 2, size_ - fewest) - 1;
        Ids near{1};
        Ids far;
        for (std::int64_t id = 2; id < size_; ++id) {
            const bool is_near = between(1, size_ - id) <= still_near;
            (is_near ? near : far).push_back(id);
            still_near -= is_near ? 1 : 0;
        }
        far.push_back(size_);
        lay_roads(near);
        lay_roads(far);
        if (brief_.rules.one_way) {
            roads_.emplace(std::pair{far.front(), near.back()}, cost_of(1));
        }
    }

    const MapBrief& brief_;
    SeededDice dice_;
    std::int64_t size_;
    std::int64_t even_pace_;  // the cost of advancing one village, or 0 if costs vary freely
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> roads_;
};

}  // namespace

const std::vector<std::string>& map_kind_names() {
    static const std::vector<std::string> names{"victory", "unreachable", "detour", "impossible", "telling"};
    return names;
}

std::string sketch_map(const MapBrief& brief, std::uint64_t seed) { return Sketcher(brief, seed).text(); }

}  // namespace warcast::classroom
