#include "odds/placement.hpp"

#include <utility>

namespace risk {
namespace {

/// The best use of some troops on one front and all those after it.
struct Allotment {
    long double hold = -1;  ///< a product of many small chances may be below any double
    std::size_t here = 0;   ///< the troops for this front
};

std::vector<Allotment> allot(const std::vector<Split>& splits, const std::vector<Allotment>& later) {
    std::vector<Allotment> best(splits.size());
    for (std::size_t troops = 0; troops < splits.size(); ++troops) {
        for (std::size_t rest = 0; rest <= troops && rest < later.size(); ++rest) {
            const long double hold = splits[troops - rest].hold * later[rest].hold;
            if (hold > best[troops].hold * (1 + same_chance)) {
                best[troops] = {hold, troops - rest};
            }
        }
    }
    return best;
}

}  // namespace

// Fronts are independent, so dynamic programming over the troops that each one gets is exact.
std::vector<Split> best_placement(const std::vector<Front>& fronts, Troops troops, Mode mode,
                                  const Tactics& tactics, const Progress& progress) {
    std::vector<std::vector<Split>> splits;
    splits.reserve(fronts.size());
    for (const Front& front : fronts) {
        splits.push_back(
            best_splits(front, troops, mode, tactics, progress.part(std::ssize(splits), std::ssize(fronts))));
    }

    std::vector<std::vector<Allotment>> allotments(fronts.size() + 1);
    allotments.back() = {{.hold = 1}};  // no troop may be left over
    for (std::size_t front = fronts.size(); front-- > 0;) {
        allotments[front] = allot(splits[front], allotments[front + 1]);
    }

    std::vector<Split> placement;
    auto left = static_cast<std::size_t>(troops);
    for (std::size_t front = 0; front < fronts.size(); ++front) {
        const std::size_t here = allotments[front][left].here;
        placement.push_back(std::move(splits[front][here]));
        left -= here;
    }
    return placement;
}

}  // namespace risk
