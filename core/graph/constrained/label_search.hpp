// The exact search: a label-setting algorithm with dominance, in A* order. A label is the end of a walk.
#pragma once

#include <algorithm>
#include <deque>
#include <tuple>
#include <vector>

#include <warcast/graph/constrained/completion_bounds.hpp>
#include <warcast/graph/constrained/cycle_elimination.hpp>
#include <warcast/graph/constrained/radix_heap.hpp>

namespace warcast::graph {

/// Solves one relaxation: walks may repeat any node that is not critical. Every path is such a walk, so a
/// lower bound for the walks holds for the paths too.
template <CostGraph G, Traveller T>
class LabelSearch {
public:
    LabelSearch(SearchContext<G, T>& context, const CompletionBounds& bounds, const CriticalNodes& critical)
        : context_(context), bounds_(bounds), visited_sets_(critical, context.budget) {}

    /// Returns nothing if the solution is now proved, or else a walk whose cycles must be forbidden first.
    std::optional<std::vector<Node>> run() {
        const Problem& problem = context_.problem;
        Solution& solution = context_.solution;
        offer({.bound = {context_.distance(problem.from), infinite}, .node = problem.from});
        while (!queue_.empty()) {
            const Extension extension = queue_.pop();
            const std::int64_t rounded_cost = problem.rounded_cost(extension.bound.cost);
            if (solution.best && rounded_cost > solution.best->rounded_cost) {
                break;
            }
            solution.lower_bound = std::max(solution.lower_bound, rounded_cost);
            if (!follow(extension)) {
                continue;
            }
            if (extension.node == problem.to) {
                std::vector<Node> walk = newest_walk();
                if (distinct(walk) < walk.size()) {
                    return walk;
                }
                solution.best = {std::move(walk), rounded_cost, labels_.back().resource};
            } else if (is_cycling()) {
                return newest_walk();
            }
        }
        return std::nullopt;
    }

private:
    struct Label {
        std::int64_t cost = 0;
        std::int64_t resource = 0;
        Node node = 0;
        State state = 0;
        VisitedSet visited;
        std::uint32_t parent = 0;
        std::uint32_t arcs = 0;
    };

    /// The extension of a settled label along an arc. Most extensions are never popped from the queue, so the
    /// traveller takes the step only then.
    struct Extension {
        Bound bound;  // on the whole path, from start to end
        std::int64_t cost = 0;
        std::uint32_t parent = 0;
        Node node = 0;

        [[nodiscard]] std::int64_t key() const { return bound.cost; }

        /// A total order, so that every library's heap agrees. Ties go to the newest label, which is nearest
        /// the end.
        friend bool operator<(const Extension& a, const Extension& b) {
            return std::tie(a.bound.resource, a.parent, b.node, b.cost) <
                   std::tie(b.bound.resource, b.parent, a.node, a.cost);
        }
    };

    /// What the dominance test needs of a settled label. They are grouped by node and state.
    struct Settled {
        std::int64_t cost;
        std::int64_t resource;
        std::int64_t most_resource;  // the maximum over this label and those settled before it
        VisitedSet visited;
    };

    [[nodiscard]] bool promising(Bound bound) const {
        return bound.cost < infinite &&
               context_.solution.beaten_by(context_.problem.rounded_cost(bound.cost), bound.resource);
    }

    void offer(const Extension& extension) {
        if (promising(extension.bound)) {
            context_.budget.charge(10);
            queue_.push(extension);
        }
    }

    /// Returns whether following the extension settled a label.
    bool follow(Extension extension) {
        const std::optional<Label> label = promising(extension.bound) ? label_of(extension) : std::nullopt;
        if (!label || dominated(*label)) {
            return false;
        }
        const std::int64_t queued_cost = std::exchange(extension.bound, bound_of(*label)).cost;
        if (extension.bound.cost > queued_cost || !promising(extension.bound)) {
            offer(extension);
            return false;
        }
        settle(*label);
        if (label->node != context_.problem.to) {
            extend(*label, {queued_cost, extension.bound.resource});
        }
        return true;
    }

    std::optional<Label> label_of(const Extension& extension) {
        if (labels_.empty()) {
            return Label{.resource = context_.problem.resource,
                         .node = extension.node,
                         .state = context_.problem.state};
        }
        const Label& from = labels_[extension.parent];
        context_.budget.charge(4);
        const std::optional<Step> step = context_.traveller.enter(from.state, extension.node);
        if (!step || step->spent >= from.resource) {
            return std::nullopt;
        }
        return Label{extension.cost,
                     from.resource - step->spent,
                     extension.node,
                     step->state,
                     visited_sets_.after_entering(from.visited, extension.node),
                     extension.parent,
                     from.arcs + 1};
    }

    void extend(const Label& newest, Bound bound) {
        const auto parent = static_cast<std::uint32_t>(labels_.size() - 1);
        context_.graph.arcs_from(newest.node, [&](Node node, std::int64_t arc) {
            context_.budget.charge(1);
            if (node != context_.problem.from && !visited_sets_.holds(newest.visited, node)) {
                const std::int64_t cost = newest.cost + arc;
                offer({{std::max(bound.cost, cost + context_.distance(node)), bound.resource},
                       cost,
                       parent,
                       node});
            }
        });
    }

    Bound bound_of(const Label& label) {
        if (label.node == context_.problem.to) {
            return {label.cost, label.resource};
        }
        const Bound ahead = bounds_.from(label.node, label.state, label.resource);
        return {label.cost + std::max(ahead.cost, context_.distance(label.node)),
                context_.problem.gains ? infinite : ahead.resource};
    }

    /// Whether a settled label has no more cost, no less resource, and a subset of the visited nodes.
    bool dominated(const Label& label) {
        const auto vertex = vertices_.find(paired(label.node, label.state));
        if (!vertex) {
            return false;
        }
        const std::vector<Settled>& settled = settled_[*vertex];
        auto other = settled.rbegin();
        bool found = false;
        for (; !found && other != settled.rend() && other->most_resource >= label.resource; ++other) {
            found = other->resource >= label.resource && other->cost <= label.cost &&
                    visited_sets_.within(other->visited, label.visited);
        }
        context_.budget.charge(1 + ((other - settled.rbegin()) / 8));
        return found;
    }

    void settle(const Label& label) {
        context_.budget.settle_label();
        labels_.push_back(label);
        const auto [vertex, fresh] = vertices_.intern(paired(label.node, label.state));
        if (fresh) {
            settled_.emplace_back();
        }
        std::vector<Settled>& settled = settled_[vertex];
        const std::int64_t most =
            fresh ? label.resource : std::max(label.resource, settled.back().most_resource);
        settled.push_back({label.cost, label.resource, most, label.visited});
        context_.budget.charge(fresh ? 32 : 20);
    }

    /// With infinitely many states, a walk can cycle for ever undominated. So at growing lengths the newest
    /// walk is checked, to see if at least half of it is repeats.
    bool is_cycling() {
        const std::uint32_t arcs = labels_.back().arcs;
        if (arcs < next_cycle_check_) {
            return false;
        }
        next_cycle_check_ = arcs + 1 + (arcs / 8);
        return 2 * distinct(newest_walk()) <= arcs;
    }

    std::vector<Node> newest_walk() {
        const Label* label = &labels_.back();
        std::vector<Node> walk(label->arcs + 1);
        context_.budget.charge(std::ssize(walk));
        for (auto node = walk.rbegin(); node != walk.rend(); ++node, label = &labels_[label->parent]) {
            *node = label->node;
        }
        return walk;
    }

    static std::size_t distinct(std::vector<Node> walk) {
        std::ranges::sort(walk);
        return static_cast<std::size_t>(std::unique(walk.begin(), walk.end()) - walk.begin());
    }

    SearchContext<G, T>& context_;
    const CompletionBounds& bounds_;
    VisitedSets visited_sets_;
    std::deque<Label> labels_;
    RadixHeap<Extension> queue_;
    Numbering vertices_;
    std::deque<std::vector<Settled>> settled_;  // by vertex
    std::uint32_t next_cycle_check_ = 4;
};

/// Decremental state-space relaxation: solves the relaxation and forbids its cycles, until it has none.
template <CostGraph G, Traveller T>
void solve_exactly(SearchContext<G, T>& context, const CompletionBounds& bounds, CriticalNodes& critical) {
    while (const auto walk = LabelSearch(context, bounds, critical).run()) {
        critical.forbid_cycles(context.graph, *walk, context.budget);
    }
    context.solution.proved = true;
    if (context.solution.best) {
        context.solution.lower_bound = context.solution.best->rounded_cost;
    }
}

}  // namespace warcast::graph
