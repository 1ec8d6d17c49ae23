// How a battle may end.
#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "rules/rules.hpp"

namespace risk {

/// A chance below this is dropped. A billion such drops lose less than rounding does.
inline constexpr double negligible = 1e-25;

/// A chance for each number of troops. It stores only the range that has any.
class Tally {
public:
    /// The widest range. Only dice that almost never win, a huge army of which few move in, or several huge
    /// stacks need more.
    static constexpr Troops max_span = 10'000'000;

    Tally() = default;
    explicit Tally(Troops certain) { add(certain, 1); }

    /// Refuses to grow past max_span.
    void add(Troops troops, double chance);
    /// Adds `weight` times each chance of `part`, at `shift` more troops.
    void add(const Tally& part, double weight = 1, Troops shift = 0);

    void clear() { chances_.clear(); }
    void swap(Tally& other) noexcept {
        std::swap(fewest_, other.fewest_);
        chances_.swap(other.chances_);
    }

    /// Calls `visit(troops, chance)` for each number that has a chance, from the fewest up.
    template <class Visit>
    void each(Visit visit) const {
        Troops troops = fewest_;
        for (const double chance : chances_) {
            if (chance > 0) {
                visit(troops, chance);
            }
            ++troops;
        }
    }

    [[nodiscard]] bool empty() const { return chances_.empty(); }
    [[nodiscard]] Troops fewest() const { return fewest_; }
    [[nodiscard]] Troops most() const { return fewest_ + span() - 1; }
    [[nodiscard]] Troops span() const { return static_cast<Troops>(chances_.size()); }

    [[nodiscard]] double operator[](Troops troops) const {
        return troops < fewest() || troops > most() ? 0
                                                    : chances_[static_cast<std::size_t>(troops - fewest_)];
    }
    /// The first number from `troops` up that has a chance. If there is none, it returns one above most().
    [[nodiscard]] Troops first_from(Troops troops) const;
    /// The chance of `low` to `high` troops, both included.
    [[nodiscard]] double between(Troops low, Troops high) const;
    [[nodiscard]] double total() const { return between(fewest(), most()); }

    /// The numbers from `least` up, without those at either end whose chance is at most `faint`.
    [[nodiscard]] Tally trimmed(Troops least, double faint) const;

    /// If the chances sum to less than 1, these two take the rest as the chance of 0 troops.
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

/// The battles that the attacker breaks off, tallied once by the troops left on each side.
struct Retreats {
    Tally attackers;
    Tally defenders;
    std::vector<Outcome> listed;  ///< in no order, with repeats
};

struct Outcomes {
    Tally wins;     ///< by attackers left
    Tally defeats;  ///< by defenders left
    Retreats retreats;

    /// Adds one outcome. If both sides have troops left, it is a retreat.
    void add(Forces left, double chance);
    /// Adds `weight` times `part`, with `more` troops on each side that has any. Its retreats are tallied
    /// but not listed: those of a mixture can fill a whole grid.
    void add(const Outcomes& part, double weight, Forces more = {});

    [[nodiscard]] Tally attackers_left() const;
    [[nodiscard]] Tally defenders_left() const;

    /// These chances lie from 0 to 1, even after rounding errors.
    [[nodiscard]] double win() const;
    [[nodiscard]] double retreat() const;
    /// The chance that at most so many defenders are left, which includes every win.
    [[nodiscard]] double worn_down(Troops defenders) const;

    /// The possible outcomes, from the attacker's best to the attacker's worst: wins, retreats, defeats.
    [[nodiscard]] std::vector<Outcome> line() const;

private:
    [[nodiscard]] double total() const { return wins.total() + defeats.total() + retreats.defenders.total(); }
};

}  // namespace risk
