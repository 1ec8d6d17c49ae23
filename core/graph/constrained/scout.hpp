// Quick, greedy searches for some path. They prove nothing, but a path found is an answer if the budget ends,
// and spares the exact search all that is worse.
#pragma once

#include <algorithm>
#include <functional>
#include <queue>
#include <vector>

#include <warcast/graph/constrained/numbering.hpp>
#include <warcast/graph/constrained/task.hpp>

namespace warcast::graph {

/// Keeps one walk to each node, so it cannot loop: that with the least cost plus a price on the stock spent.
template <CostGraph G, Traveller T>
class Scout {
public:
    /// At a thrift of `even`, the whole stock is worth the cost of the shortest path.
    static constexpr std::int64_t even = 64;

    Scout(Task<G, T>& task, std::int64_t thrift)
        : task_(task), worth_(Score{std::max<std::int64_t>(task.distance(task.journey.from), 1)} * thrift) {}

    /// Whether it gets through. If that beats the best path known, the findings say so.
    bool run() {
        const Journey& journey = task_.journey;
        offer({.stock = journey.stock, .node = journey.from, .state = journey.state});
        while (!queue_.empty()) {
            const std::uint32_t place = queue_.top().second;
            queue_.pop();
            if (std::exchange(tips_[place].settled, true)) {
                continue;
            }
            task_.budget.settle_label();
            if (tips_[place].node == journey.to) {
                arrive(place);
                return true;
            }
            extend(place);
        }
        return false;
    }

private:
    using Score = __int128;

    static constexpr std::int64_t patience = 32;

    struct Tip {
        std::int64_t cost = 0;
        std::int64_t stock = 0;
        Node node = 0;
        State state = 0;
        std::uint32_t parent = 0;
        bool settled = false;
    };

    void extend(std::uint32_t parent) {
        const Tip from = tips_[parent];
        task_.graph.arcs_from(from.node, [&](Node node, std::int64_t cost) {
            task_.budget.charge(2);
            const auto place = places_.find(node);
            if ((place && tips_[*place].settled) || !in_time(node, from.cost + cost)) {
                return;
            }
            // A scout need not try every way, so it goes round a step that takes too long to work out.
            task_.budget.attempt(patience + (task_.budget.left() / patience), [&] {
                const std::optional<Step> step = task_.traveller.enter(from.state, node);
                if (step && step->spent < from.stock) {
                    offer({from.cost + cost, from.stock - step->spent, node, step->state, parent});
                }
            });
        });
    }

    bool in_time(Node node, std::int64_t cost) {
        const std::int64_t rest = task_.distance(node);
        return rest < boundless && task_.findings.beaten_by(task_.journey.grade(cost + rest), boundless);
    }

    void offer(const Tip& tip) {
        const auto [place, fresh] = places_.intern(tip.node);
        if (fresh) {
            tips_.push_back(tip);
        } else if (score(tip) < score(tips_[place])) {
            tips_[place] = tip;
        } else {
            return;
        }
        queue_.emplace(score(tip), place);
        task_.budget.charge(12);
    }

    Score score(const Tip& tip) {
        return (Score{tip.cost + task_.distance(tip.node)} * task_.journey.stock * even) -
               (worth_ * tip.stock);
    }

    void arrive(std::uint32_t place) {
        Arrival arrival{{}, task_.journey.grade(tips_[place].cost), tips_[place].stock};
        for (; place != 0; place = tips_[place].parent) {
            arrival.nodes.push_back(tips_[place].node);
        }
        arrival.nodes.push_back(task_.journey.from);
        std::ranges::reverse(arrival.nodes);
        if (task_.findings.beaten_by(arrival.grade, arrival.stock)) {
            task_.findings.best = std::move(arrival);
        }
    }

    using Entry = std::pair<Score, std::uint32_t>;

    Task<G, T>& task_;
    Score worth_;
    Numbering places_;
    std::vector<Tip> tips_;  // by place
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// A miser goes first, as it is the likeliest to get through. Then come the hasty, each more careful than the
/// last, until one gets through too.
template <CostGraph G, Traveller T>
void send_scouts(Task<G, T>& task) {
    Scout(task, 4096).run();
    for (const std::int64_t thrift : {8, 16, 32, 64, 256}) {
        if (Scout(task, thrift).run()) {
            return;
        }
    }
}

}  // namespace warcast::graph
