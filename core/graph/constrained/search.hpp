// The exact search: A* over labels, each the end of a walk.
#pragma once

#include <algorithm>
#include <deque>
#include <tuple>
#include <vector>

#include <warcast/graph/constrained/memory.hpp>
#include <warcast/graph/constrained/outlook.hpp>
#include <warcast/graph/constrained/radix_heap.hpp>

namespace warcast::graph {

/// One pass over the walks that a watchlist allows. Every path is among them, so whatever bounds those walks
/// bounds the paths too.
template <CostGraph G, Traveller T>
class Pass {
public:
    Pass(Task<G, T>& task, const Outlook& outlook, const Watchlist& watchlist)
        : task_(task), outlook_(outlook), memories_(watchlist, task.budget) {}

    /// Returns nothing once the findings are proved, or else a walk whose loops stand in the way of that.
    std::optional<std::vector<Node>> run() {
        const Journey& journey = task_.journey;
        Findings& findings = task_.findings;
        offer({.prospect = {task_.distance(journey.from), boundless}, .node = journey.from});
        while (!queue_.empty()) {
            const Lead lead = queue_.pop();
            const std::int64_t grade = journey.grade(lead.prospect.cost);
            if (findings.best && grade > findings.best->grade) {
                break;
            }
            findings.lower_bound = std::max(findings.lower_bound, grade);
            if (!follow(lead)) {
                continue;
            }
            if (lead.node == journey.to) {
                std::vector<Node> walk = newest_walk();
                if (distinct(walk) < walk.size()) {
                    return walk;
                }
                findings.best = {std::move(walk), grade, labels_.back().stock};
            } else if (circles()) {
                return newest_walk();
            }
        }
        return std::nullopt;
    }

private:
    struct Label {
        std::int64_t cost = 0;
        std::int64_t stock = 0;
        Node node = 0;
        State state = 0;
        Memory memory;
        std::uint32_t parent = 0;
        std::uint32_t arcs = 0;
    };

    /// An arc from a settled label. Most are never followed, so the traveller is not asked about one until
    /// its turn comes.
    struct Lead {
        Prospect prospect;  // of the whole journey
        std::int64_t cost = 0;
        std::uint32_t parent = 0;
        Node node = 0;

        [[nodiscard]] std::int64_t key() const { return prospect.cost; }

        /// A total order, so that every library's heap agrees. Among equals the newest is nearest the end.
        friend bool operator<(const Lead& a, const Lead& b) {
            return std::tie(a.prospect.stock, a.parent, b.node, b.cost) <
                   std::tie(b.prospect.stock, b.parent, a.node, a.cost);
        }
    };

    /// A settled label, as those at the same node and in the same state are compared with it.
    struct Rival {
        std::int64_t cost;
        std::int64_t stock;
        std::int64_t most_stock;  // of this rival and all before it
        Memory memory;
    };

    [[nodiscard]] bool promising(Prospect prospect) const {
        return prospect.cost < boundless &&
               task_.findings.beaten_by(task_.journey.grade(prospect.cost), prospect.stock);
    }

    void offer(const Lead& lead) {
        if (promising(lead.prospect)) {
            task_.budget.charge(10);
            queue_.push(lead);
        }
    }

    /// Returns whether that settled a label.
    bool follow(Lead lead) {
        const std::optional<Label> label = promising(lead.prospect) ? label_of(lead) : std::nullopt;
        if (!label || dominated(*label)) {
            return false;
        }
        const std::int64_t hoped = std::exchange(lead.prospect, prospect_of(*label)).cost;
        if (lead.prospect.cost > hoped || !promising(lead.prospect)) {
            offer(lead);
            return false;
        }
        settle(*label);
        if (label->node != task_.journey.to) {
            extend(*label, {hoped, lead.prospect.stock});
        }
        return true;
    }

    std::optional<Label> label_of(const Lead& lead) {
        if (labels_.empty()) {
            return Label{.stock = task_.journey.stock, .node = lead.node, .state = task_.journey.state};
        }
        const Label& from = labels_[lead.parent];
        task_.budget.charge(4);
        const std::optional<Step> step = task_.traveller.enter(from.state, lead.node);
        if (!step || step->spent >= from.stock) {
            return std::nullopt;
        }
        return Label{lead.cost,
                     from.stock - step->spent,
                     lead.node,
                     step->state,
                     memories_.after_entering(from.memory, lead.node),
                     lead.parent,
                     from.arcs + 1};
    }

    void extend(const Label& newest, Prospect prospect) {
        const auto parent = static_cast<std::uint32_t>(labels_.size() - 1);
        task_.graph.arcs_from(newest.node, [&](Node node, std::int64_t arc) {
            task_.budget.charge(1);
            if (node != task_.journey.from && !memories_.holds(newest.memory, node)) {
                const std::int64_t cost = newest.cost + arc;
                offer({{std::max(prospect.cost, cost + task_.distance(node)), prospect.stock},
                       cost,
                       parent,
                       node});
            }
        });
    }

    Prospect prospect_of(const Label& label) {
        if (label.node == task_.journey.to) {
            return {label.cost, label.stock};
        }
        const Prospect ahead = outlook_.from(label.node, label.state, label.stock);
        return {label.cost + std::max(ahead.cost, task_.distance(label.node)),
                task_.journey.gains ? boundless : ahead.stock};
    }

    /// Whether a settled label can go wherever this one can, as soon and with as much stock.
    bool dominated(const Label& label) {
        const auto place = places_.find(paired(label.node, label.state));
        if (!place) {
            return false;
        }
        const std::vector<Rival>& rivals = rivals_[*place];
        auto rival = rivals.rbegin();
        bool found = false;
        for (; !found && rival != rivals.rend() && rival->most_stock >= label.stock; ++rival) {
            found = rival->stock >= label.stock && rival->cost <= label.cost &&
                    memories_.within(rival->memory, label.memory);
        }
        task_.budget.charge(1 + ((rival - rivals.rbegin()) / 8));
        return found;
    }

    void settle(const Label& label) {
        task_.budget.settle_label();
        labels_.push_back(label);
        const auto [place, fresh] = places_.intern(paired(label.node, label.state));
        if (fresh) {
            rivals_.emplace_back();
        }
        std::vector<Rival>& rivals = rivals_[place];
        const std::int64_t most = fresh ? label.stock : std::max(label.stock, rivals.back().most_stock);
        rivals.push_back({label.cost, label.stock, most, label.memory});
        task_.budget.charge(fresh ? 32 : 20);
    }

    /// A traveller with endless states can circle for ever, and then walks grow without limit. So now and
    /// then it looks at a walk that is longer than any before, to see if most of it is repeats.
    bool circles() {
        const std::uint32_t arcs = labels_.back().arcs;
        if (arcs < suspect_length_) {
            return false;
        }
        suspect_length_ = arcs + 1 + (arcs / 8);
        return 2 * distinct(newest_walk()) <= arcs;
    }

    std::vector<Node> newest_walk() {
        const Label* label = &labels_.back();
        std::vector<Node> walk(label->arcs + 1);
        task_.budget.charge(std::ssize(walk));
        for (auto node = walk.rbegin(); node != walk.rend(); ++node, label = &labels_[label->parent]) {
            *node = label->node;
        }
        return walk;
    }

    static std::size_t distinct(std::vector<Node> walk) {
        std::ranges::sort(walk);
        return static_cast<std::size_t>(std::unique(walk.begin(), walk.end()) - walk.begin());
    }

    Task<G, T>& task_;
    const Outlook& outlook_;
    Memories memories_;
    std::deque<Label> labels_;
    RadixHeap<Lead> queue_;
    Numbering places_;
    std::deque<std::vector<Rival>> rivals_;  // by place
    std::uint32_t suspect_length_ = 4;
};

/// Passes again and again, each time without the loops that spoiled the last, until the findings are proved.
template <CostGraph G, Traveller T>
void prove(Task<G, T>& task, const Outlook& outlook, Watchlist& watchlist) {
    while (const auto walk = Pass(task, outlook, watchlist).run()) {
        watchlist.forbid_loops(task.graph, *walk, task.budget);
    }
    task.findings.proved = true;
    if (task.findings.best) {
        task.findings.lower_bound = task.findings.best->grade;
    }
}

}  // namespace warcast::graph
