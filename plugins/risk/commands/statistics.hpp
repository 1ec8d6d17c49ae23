// What a battle leaves in the log for `stats`, `compare` and the report.
#pragma once

#include <array>
#include <vector>

#include "commands/json.hpp"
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
    using Faces = std::array<Troops, max_sides + 1>;

    [[nodiscard]] Json faces_table() const;

    Rules rules_;
    Troops waves_ = 0;
    Faces attack_faces_{};
    Faces defence_faces_{};
    std::vector<Forces> samples_;  ///< after every `stride_` waves
    Troops stride_ = 1;
};

}  // namespace risk
