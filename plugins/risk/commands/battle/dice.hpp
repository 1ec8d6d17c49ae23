// Where a battle's dice come from: a player's typing, or the host's generator.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "commands/common/setup.hpp"
#include "rules/wave.hpp"

namespace risk {

/// Hands out the dice that were typed, and then those of the generator. `typed` must outlive it.
class Dice {
public:
    Dice(const Session& session, const Rules& rules, std::string_view typed = {});

    /// The defender rolls first, and each side in the order of its list of sides.
    /// Refuses a typed die that has no such face.
    Roll roll(HandSizes sizes);

    /// Refuses typed dice that a battle from `start` cannot use, before any of it is shown.
    void check(Forces start, const Tactics& tactics) const;

    [[nodiscard]] std::size_t typed() const { return typed_.size(); }
    [[nodiscard]] bool ran_out() const { return rolled_ > typed_.size(); }

private:
    Hand hand(Side side, int dice);
    [[nodiscard]] int next_typed(Side side, int die) const;

    std::function<int(int sides)> generator_;
    Rules rules_;
    std::vector<std::string_view> typed_;
    std::size_t rolled_ = 0;
};

}  // namespace risk
