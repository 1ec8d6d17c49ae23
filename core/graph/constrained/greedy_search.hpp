// A greedy heuristic. It proves nothing, but its path is an upper bound that prunes the exact search, and an
// answer if the budget runs out.
#pragma once

#include <algorithm>
#include <functional>
#include <queue>
#include <vector>

#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/search_context.hpp>

namespace warcast::graph {

/// Keeps one label for each node, and so never makes a cycle. The label kept is the one with the least cost
/// plus a penalty on the resource spent.
template <CostGraph G, Traveller T>
class GreedySearch {
public:
    /// At this penalty, spending the whole resource weighs as much as the shortest path costs.
    static constexpr std::int64_t unit_penalty = 64;

    GreedySearch(SearchContext<G, T>& context, std::int64_t penalty)
        : context_(context),
          resource_weight_(Score{std::max<std::int64_t>(context.distance(context.problem.from), 1)} *
                           penalty) {}

    /// Whether it finds a feasible path. One that improves on the solution is stored there.
    bool run() {
        const Problem& problem = context_.problem;
        offer({.resource = problem.resource, .node = problem.from, .state = problem.state});
        while (!queue_.empty()) {
            const std::uint32_t index = queue_.top().second;
            queue_.pop();
            if (std::exchange(labels_[index].settled, true)) {
                continue;
            }
            context_.budget.settle_label();
            if (labels_[index].node == problem.to) {
                record_path(index);
                return true;
            }
            extend(index);
        }
        return false;
    }

private:
    using Score = __int128;

    static constexpr std::int64_t step_share = 32;

    struct Label {
        std::int64_t cost = 0;
        std::int64_t resource = 0;
        Node node = 0;
        State state = 0;
        std::uint32_t parent = 0;
        bool settled = false;
    };

    void extend(std::uint32_t parent) {
        const Label from = labels_[parent];
        context_.graph.arcs_from(from.node, [&](Node node, std::int64_t cost) {
            context_.budget.charge(2);
            const auto index = indices_.find(node);
            if ((index && labels_[*index].settled) || !may_improve(node, from.cost + cost)) {
                return;
            }
            // A heuristic may skip an arc, so each step gets only a small share of the budget.
            context_.budget.attempt(step_share + (context_.budget.left() / step_share), [&] {
                const std::optional<Step> step = context_.traveller.enter(from.state, node);
                if (step && step->spent < from.resource) {
                    offer({from.cost + cost, from.resource - step->spent, node, step->state, parent});
                }
            });
        });
    }

    bool may_improve(Node node, std::int64_t cost) {
        const std::int64_t rest = context_.distance(node);
        return rest < infinite &&
               context_.solution.beaten_by(context_.problem.rounded_cost(cost + rest), infinite);
    }

    void offer(const Label& label) {
        const auto [index, fresh] = indices_.intern(label.node);
        if (fresh) {
            labels_.push_back(label);
        } else if (score(label) < score(labels_[index])) {
            labels_[index] = label;
        } else {
            return;
        }
        queue_.emplace(score(label), index);
        context_.budget.charge(12);
    }

    Score score(const Label& label) {
        return (Score{label.cost + context_.distance(label.node)} * context_.problem.resource *
                unit_penalty) -
               (resource_weight_ * label.resource);
    }

    void record_path(std::uint32_t index) {
        FeasiblePath path{{}, context_.problem.rounded_cost(labels_[index].cost), labels_[index].resource};
        for (; index != 0; index = labels_[index].parent) {
            path.nodes.push_back(labels_[index].node);
        }
        path.nodes.push_back(context_.problem.from);
        std::ranges::reverse(path.nodes);
        if (context_.solution.beaten_by(path.rounded_cost, path.resource)) {
            context_.solution.best = std::move(path);
        }
    }

    using Entry = std::pair<Score, std::uint32_t>;

    SearchContext<G, T>& context_;
    Score resource_weight_;
    Numbering indices_;
    std::vector<Label> labels_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// The highest penalty runs first, as it is the likeliest to find a feasible path. Then penalties rise from
/// the lowest, which favours cheap paths, until one finds a path too.
template <CostGraph G, Traveller T>
void run_greedy_searches(SearchContext<G, T>& context) {
    GreedySearch(context, 4096).run();
    for (const std::int64_t penalty : {8, 16, 32, 64, 256}) {
        if (GreedySearch(context, penalty).run()) {
            return;
        }
    }
}

}  // namespace warcast::graph
