// How a battle may end.
#pragma once

#include <deque>
#include <vector>

#include "rules/rules.hpp"

namespace risk {

/// A chance below this is dropped. A billion such drops lose less than rounding does.
inline constexpr double negligible = 1e-25;

/// A chance for each number of troops. It stores only the range that has any.
class Tally {
public:
    /// Only dice that almost never win a pair spread a battle over more results than this.
    static constexpr Troops max_span = 10'000'000;

    Tally() = default;
    explicit Tally(Troops certain) { add(certain, 1); }

    /// Refuses to grow past max_span.
    void add(Troops troops, double chance);

    [[nodiscard]] bool empty() const { return chances_.empty(); }
    [[nodiscard]] Troops fewest() const { return fewest_; }
    [[nodiscard]] Troops most() const { return fewest_ + span() - 1; }
    [[nodiscard]] Troops span() const { return static_cast<Troops>(chances_.size()); }

    [[nodiscard]] double operator[](Troops troops) const {
        return troops < fewest() || troops > most() ? 0
                                                    : chances_[static_cast<std::size_t>(troops - fewest_)];
    }
    /// The chance of `low` to `high` troops, both included.
    [[nodiscard]] double between(Troops low, Troops high) const;
    [[nodiscard]] double total() const { return between(fewest(), most()); }

    /// These two count whatever chance is missing from 1 as no troops.
    [[nodiscard]] double mean() const;
    [[nodiscard]] Troops quantile(double share) const;

private:
    Troops fewest_ = 1;
    std::deque<double> chances_;
};

struct Outcome {
    Forces left;
    double chance = 0;
};

struct Outcomes {
    Tally wins;     ///< by attackers left
    Tally defeats;  ///< by defenders left

    /// `left` must be decided.
    void add(Forces left, double chance);

    /// From 0 to 1, whatever the rounding.
    [[nodiscard]] double win() const;

    /// Those that have a chance, from the attacker's best to the attacker's worst.
    [[nodiscard]] std::vector<Outcome> line() const;
};

}  // namespace risk
