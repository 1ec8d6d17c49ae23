#include <algorithm>

#include <warcast/army/army.hpp>

namespace warcast {
namespace {

// Together, these keep the memo within eight units for each rest given.
constexpr std::int64_t rests_between_checkpoints = 32;
constexpr std::size_t most_starting_units = 256;

Unit rested(Unit unit, std::int64_t rests) {
    for (; rests > 0; --rests) {
        unit.rest();
    }
    return unit;
}

}  // namespace

Unit Army::RestMemo::after(const Unit& start, std::int64_t rests) {
    const auto wanted = static_cast<std::size_t>(rests / rests_between_checkpoints);
    if (wanted == 0) {
        return rested(start, rests);
    }
    std::vector<Unit>& checkpoints = checkpoints_of(start);
    while (checkpoints.size() <= wanted) {
        const Unit next = rested(checkpoints.back(), rests_between_checkpoints);
        if (next == checkpoints.back()) {
            break;  // every later checkpoint is the same
        }
        checkpoints.push_back(next);
    }
    return rested(checkpoints[std::min(wanted, checkpoints.size() - 1)], rests % rests_between_checkpoints);
}

std::vector<Unit>& Army::RestMemo::checkpoints_of(const Unit& start) {
    const auto known = std::ranges::find(checkpoints_, start, [](const auto& list) { return list.front(); });
    if (known != checkpoints_.end()) {
        return *known;
    }
    if (checkpoints_.size() == most_starting_units) {
        checkpoints_.clear();
    }
    return checkpoints_.emplace_back(1, start);
}

}  // namespace warcast
