// What a plan costs: on the grids, beside a plain A* over the same labels, and on maps that outlast the
// budget.
#include <ctime>
#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include <warcast/graph/constrained/label_search.hpp>
#include <warcast/planner/army_encounters.hpp>
#include <warcast/planner/plan.hpp>
#include <warcast/planner/travel_time_graph.hpp>

#include "support/generated_maps.hpp"
#include "support/maps.hpp"

namespace warcast {
namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

constexpr Cost grid_target{2, 500};
constexpr Cost budget_target{30, 2'000};

/// Linux keeps the process's peak, and starts it afresh on request.
void forget_peak_memory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
}

double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

/// `search` gives its result in words.
void measure(benchmark::State& state, const std::string& text, const Rules& rules, std::optional<Cost> target,
             auto search) {
    const Map map = testing::map_of(text);
    const Campaign campaign(map, testing::bundled(), rules);
    forget_peak_memory();
    std::string result;
    const std::clock_t began = std::clock();
    for ([[maybe_unused]] auto iteration : state) {
        result = search(campaign);
    }
    const Cost cost{
        static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / static_cast<double>(state.iterations()),
        peak_megabytes()};
    std::string label = fmt::format("{}; {:.2f} s, {:.0f} MB", result, cost.seconds, cost.megabytes);
    if (target) {
        const bool met = cost.seconds <= target->seconds && cost.megabytes <= target->megabytes;
        label += fmt::format("; target {} s, {} MB: {}", target->seconds, target->megabytes,
                             met ? "met" : "MISSED");
    }
    state.SetLabel(label);
}

std::string full_plan(const Campaign& campaign) {
    const BestRoute best = plan(campaign, testing::bundled()).best;
    return fmt::format("{}, {} days, work {}", name_of(best.status),
                       best.days ? std::to_string(*best.days) : "no", best.work);
}

/// No heuristic and no completion bounds.
std::string plain_search(const Campaign& campaign) {
    graph::Budget budget(PlanOptions{}.budget);
    graph::Solution solution;
    const TravelTimeGraph travel_times(campaign);
    const graph::Problem problem = travel_times.problem();
    ArmyEncounters encounters(campaign, budget);
    graph::SearchContext context(travel_times, encounters, problem, budget, solution);
    graph::CriticalNodes critical(travel_times.size(), problem.gains);
    budget.attempt(budget.left(), [&] { graph::solve_exactly(context, {}, critical); });
    return fmt::format("baseline, {} days, work {}", solution.best.value().rounded_cost, budget.used());
}

/// A road joins every two villages, and the destination holds more than any route can beat.
std::string hopeless_map(std::uint64_t villages) {
    testing::MapWriter map(villages, "Wrives", 100, 1);
    for (std::uint64_t from = 1; from <= villages; ++from) {
        for (std::uint64_t to = from + 1; to <= villages; ++to) {
            map.road(from, to, 100);
        }
    }
    // The destination is the last village declared.
    const std::size_t line = map.text.find(fmt::format("\n{} ", villages)) + 1;
    return map.text.replace(line, map.text.find('\n', line) - line,
                            fmt::format("{} 1000000000 Wrives enemigo", villages));
}

void add(const std::string& name, const auto& run) {
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMillisecond);
}

void add_grid(const char* race, std::int64_t army) {
    const std::string grid = testing::grid_map(100, race, army, 1);
    add(fmt::format("grid/{}/plan", race),
        [=](benchmark::State& state) { measure(state, grid, {}, grid_target, full_plan); });
    add(fmt::format("grid/{}/plain", race),
        [=](benchmark::State& state) { measure(state, grid, {}, std::nullopt, plain_search); });
}

void add_hopeless(std::uint64_t villages, bool recruit) {
    add(fmt::format("hopeless/{}{}", villages, recruit ? "/recruit" : ""), [=](benchmark::State& state) {
        measure(state, hopeless_map(villages), {.recruit = recruit}, budget_target, full_plan);
    });
}

[[maybe_unused]] const bool registered = [] {
    add_grid("Wrives", 200);
    add_grid("Reralopes", 1500);
    add_grid("Radaiteran", 900);
    add_grid("Nortaichian", 1500);
    add_hopeless(30, false);
    add_hopeless(1000, false);
    add_hopeless(60, true);
    return true;
}();

}  // namespace
}  // namespace warcast

BENCHMARK_MAIN();
