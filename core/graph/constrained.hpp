// Shortest paths for a traveller whose state and stock change at every node that it enters.
#pragma once

#include <warcast/graph/constrained/scout.hpp>
#include <warcast/graph/constrained/search.hpp>
#include <warcast/graph/constrained/task.hpp>

namespace warcast::graph {

/// Improves `findings`, which may begin with a path, until they are proved or the budget is spent. They stay
/// true if the traveller or the budget's progress throws. A LimitError from either counts as a spent budget.
template <CostGraph G, Traveller T>
void constrained_path(const G& graph, T& traveller, const Journey& journey, Budget& budget,
                      Findings& findings) {
    Task task(graph, traveller, journey, budget, findings);
    Outlook outlook;
    // Where stock can be gained nearly every loop pays, so there is no point in waiting to see which do.
    Watchlist watchlist(graph.size(), journey.gains);
    const auto search = [&] {
        budget.announce("Searching for the best route");
        prove(task, outlook, watchlist);
    };

    // Most journeys are proved before scouts and a survey could repay their cost.
    constexpr std::int64_t first_try = 20'000;
    if (budget.attempt(std::min(first_try, budget.left() / 4), search)) {
        return;
    }
    budget.announce("Scouting for any route");
    budget.attempt(budget.left() / 2, [&] { send_scouts(task); });
    if (!journey.gains) {
        budget.announce("Surveying what lies ahead");
        budget.attempt(budget.left() / 2, [&] { outlook.survey(chart(task), journey.stock, budget); });
    }
    budget.attempt(budget.left(), search);
}

}  // namespace warcast::graph
