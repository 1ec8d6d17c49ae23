// What a battle leaves in the log for `stats`, `compare` and the report.
#pragma once

#include <array>
#include <vector>

#include "commands/common/json.hpp"
#include "odds/outcomes.hpp"
#include "rules/wave.hpp"

namespace risk {

class Statistics {
public:
    Statistics(const Rules& rules, Forces start);

    /// Counts a wave: the dice as they fell, and the forces that it left.
    void count(const Roll& roll, Forces left);

    [[nodiscard]] Troops waves() const { return waves_; }

    /// Survivors and faces, each beside what was to be expected of them.
    [[nodiscard]] Json tables(const Outcomes& expected, Forces left) const;
    /// Troops over time.
    [[nodiscard]] Json series(Forces left) const;

private:
    /// The dice that one side has rolled.
    struct Rolled {
        std::array<Troops, max_sides + 1> by_face{};
        std::array<Troops, max_sides + 1> by_sides{};

        void count(const Rules& rules, Side side, const Hand& hand);
        [[nodiscard]] double expected(std::size_t face) const;
    };

    [[nodiscard]] Json faces_table() const;

    Rules rules_;
    Troops waves_ = 0;
    Rolled attack_;
    Rolled defence_;
    std::vector<Forces> samples_;  ///< after every `stride_` waves
    Troops stride_ = 1;
};

}  // namespace risk
