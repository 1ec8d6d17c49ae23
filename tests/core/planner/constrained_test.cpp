// The generic search, with travellers that are nothing but random tables.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <warcast/graph/constrained.hpp>

namespace warcast::graph {
namespace {

using Costs = Digraph<std::int64_t>;

struct TableTraveller {
    std::optional<Step> enter(State state, Node node) { return steps.at(state).at(node); }

    std::vector<std::vector<std::optional<Step>>> steps;
};

struct Puzzle {
    Costs graph;
    TableTraveller traveller;
    Problem problem;
};

template <class T>
T any_below(T bound) {
    return *rc::gen::resize(100, rc::gen::inRange<T>(0, bound));
}

/// In half of them all numbers are near their limits, to catch an overflow.
Puzzle any_puzzle(bool gains) {
    const Node nodes = 2 + any_below<Node>(8);
    const State states = 1 + any_below<State>(4);
    const bool vast = any_below(2) == 0;
    const std::int64_t cost_unit = vast ? 200'000'000 : 1;
    const std::int64_t resource_unit = vast ? 30'000'000'000 : 1;

    std::vector<Costs::Arc> arcs;
    for (Node count = nodes + any_below(4 * nodes); count > 0; --count) {
        arcs.emplace_back(any_below(nodes), any_below(nodes), any_below(10 * cost_unit));
    }
    TableTraveller traveller;
    traveller.steps.assign(states, std::vector<std::optional<Step>>(nodes));
    for (auto& row : traveller.steps) {
        for (std::optional<Step>& step : row) {
            if (any_below(5) > 0) {
                step = {any_below(states), any_below(12 * resource_unit) - (gains ? 4 * resource_unit : 0)};
            }
        }
    }
    return {Costs(nodes, std::move(arcs)), std::move(traveller),
            Problem{0, nodes - 1, 0, 1 + any_below(25 * resource_unit), 1 + any_below(4 * cost_unit), gains}};
}

/// Every path that gets through.
void try_paths(Puzzle& puzzle, const FeasiblePath& so_far, State state, std::int64_t cost,
               std::vector<FeasiblePath>& arrivals) {
    if (so_far.nodes.back() == puzzle.problem.to) {
        arrivals.push_back(so_far);
        return;
    }
    puzzle.graph.arcs_from(so_far.nodes.back(), [&](Node node, std::int64_t arc) {
        const std::optional<Step> step = puzzle.traveller.enter(state, node);
        if (step && step->spent < so_far.resource && std::ranges::count(so_far.nodes, node) == 0) {
            FeasiblePath further{so_far.nodes, puzzle.problem.rounded_cost(cost + arc),
                                 so_far.resource - step->spent};
            further.nodes.push_back(node);
            try_paths(puzzle, further, step->state, cost + arc, arrivals);
        }
    });
}

void require_true_findings(Puzzle& puzzle, const Solution& solution) {
    std::vector<FeasiblePath> arrivals;
    try_paths(puzzle, {{puzzle.problem.from}, 0, puzzle.problem.resource}, puzzle.problem.state, 0, arrivals);
    bool best_exists = false;
    for (const FeasiblePath& path : arrivals) {
        RC_ASSERT(solution.lower_bound <= path.rounded_cost);
        RC_ASSERT(!(solution.proved && solution.beaten_by(path.rounded_cost, path.resource)));
        best_exists |= solution.best && solution.best->nodes == path.nodes &&
                       solution.best->rounded_cost == path.rounded_cost &&
                       solution.best->resource == path.resource;
    }
    RC_ASSERT(best_exists == solution.best.has_value());
}

Solution solve(Puzzle& puzzle, std::int64_t labels) {
    Budget budget(labels);
    Solution solution;
    constrained_path(puzzle.graph, puzzle.traveller, puzzle.problem, budget, solution);
    return solution;
}

TEST(ConstrainedPath, ProvesWhatTryingEveryPathFinds) {
    EXPECT_TRUE(rc::check([] {
        Puzzle puzzle = any_puzzle(any_below(3) == 0);
        const Solution solution = solve(puzzle, 1'000'000);
        RC_ASSERT(solution.proved);
        require_true_findings(puzzle, solution);
    }));
}

TEST(ConstrainedPath, SaysOnlyWhatIsTrueOnAnyBudget) {
    EXPECT_TRUE(rc::check([] {
        Puzzle puzzle = any_puzzle(any_below(3) == 0);
        for (std::int64_t labels = 0; labels < 60; labels += 1 + (labels / 2)) {
            require_true_findings(puzzle, solve(puzzle, labels));
        }
    }));
}

// A small puzzle is proved before these stages begin, so here they are called by hand.
TEST(ConstrainedPath, StaysExactAfterTheHeuristicAndBoundsCutShortAnywhere) {
    EXPECT_TRUE(rc::check([] {
        Puzzle puzzle = any_puzzle(false);
        for (const std::int64_t bound_labels : {5, 10, 20, 1'000}) {
            Budget budget(1'000'000);
            Solution solution;
            SearchContext context(puzzle.graph, puzzle.traveller, puzzle.problem, budget, solution);
            if (any_below(2) == 0) {
                run_greedy_searches(context);
                require_true_findings(puzzle, solution);
            }
            CompletionBounds bounds;
            budget.attempt(bound_labels, [&] {
                bounds.compute(build_state_graph(context), puzzle.problem.resource, budget);
            });
            CriticalNodes critical(puzzle.graph.size(), false);
            RC_ASSERT(budget.attempt(budget.left(), [&] { solve_exactly(context, bounds, critical); }));
            require_true_findings(puzzle, solution);
        }
    }));
}

/// Its state counts the nodes entered, and only a count of `password` gets it through the last.
struct StepCounter {
    [[nodiscard]] std::optional<Step> enter(State state, Node node) const {
        return node == gate && state != password ? std::nullopt : std::optional(Step{state + 1, 0});
    }

    Node gate;
    State password;
};

TEST(ConstrainedPath, ProvesThatThereIsNoPathThoughWalksAndStatesNeverEnd) {
    constexpr Node gate = 7;
    std::vector<Costs::Arc> arcs;
    for (Node from = 0; from < gate; ++from) {
        for (Node to = 0; to <= gate; ++to) {
            arcs.emplace_back(from, to, (from * to) % 3);
        }
    }
    const Costs graph(gate + 1, arcs);
    for (const State password : {gate - 1, gate, State{1'000'000}}) {
        StepCounter counter{gate, password};
        Budget budget(100'000);
        Solution solution;
        constrained_path(graph, counter, {.to = gate}, budget, solution);
        EXPECT_TRUE(solution.proved) << password;
        EXPECT_EQ(solution.best.has_value(), password < gate) << password;
    }
}

TEST(ConstrainedPath, GivesUpEarlyOnAnAtlasOfEndlessStates) {
    const Costs graph(4, {{0, 1, 1}, {1, 2, 1}, {2, 1, 1}, {2, 3, 1}});
    StepCounter counter{3, 0};
    const Problem problem{.to = 3};
    Budget budget(1'000'000);
    Solution solution;
    SearchContext context(graph, counter, problem, budget, solution);
    EXPECT_THROW(build_state_graph(context), LimitError);
    EXPECT_LT(budget.used(), 1'000);
}

TEST(Budget, AnAttemptEndsAtItsShareAndLeavesTheRest) {
    Budget budget(10);
    const auto settle_for_ever = [&] {
        while (true) {
            budget.settle_label();
        }
    };
    EXPECT_FALSE(budget.attempt(4, settle_for_ever));
    EXPECT_EQ(budget.left(), 6);
    EXPECT_TRUE(budget.attempt(100, [&] { budget.charge(10 * Budget::ticks_per_label); }));
    EXPECT_FALSE(budget.attempt(100, [&] { budget.charge(1); }));
    EXPECT_EQ(budget.left(), 0);
}

TEST(Sequences, KeepsApartTwoThatHashAlike) {
    // The hash starts from the length, and adds each item before it scrambles.
    const auto hash_after = [](std::uint64_t first) { return Numbering::scramble(2 + first); };
    const std::vector<std::uint64_t> one{1, 0};
    const std::vector<std::uint64_t> other{2, hash_after(1) - hash_after(2)};
    Sequences<std::uint64_t> sequences;
    EXPECT_EQ(sequences.intern(one).number, 0);
    EXPECT_EQ(sequences.intern(other).number, 1);
    EXPECT_FALSE(sequences.intern(other).fresh);
    EXPECT_TRUE(std::ranges::equal(sequences[1], other));
}

}  // namespace
}  // namespace warcast::graph
