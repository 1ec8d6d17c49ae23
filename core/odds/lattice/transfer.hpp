// The transfer matrix T(z) of a block, and its leading eigenvalue and eigenvectors.
#pragma once

#include <warcast/odds/lattice/chain.hpp>
#include <warcast/odds/lattice/power.hpp>

namespace warcast::odds {

/// A tail of the losses, a frequency or an eigenvalue is left out if it weighs less than e^-depth.
inline constexpr double depth = 38;

/// What is left of T(z) after many steps: T(z)^m comes to right * eigenvalue^m * left.
struct Mode {
    Complex logarithm;  ///< of the eigenvalue
    double mixing = 0;  ///< the steps after which every other eigenvalue can be left out

    /// The eigenvalue's distance from 1 is a weighted sum of defects, plus differences within the right
    /// vector. These are the weights and the differences before any cancelling, which set its rounding.
    double weights = 0;
    double differences = 0;

    /// Both are by place in the chain. `right` weighs a state at the next step, and `left` gives the visits
    /// to each state from one step to the next.
    Vector right;
    Vector left;
};

/// A step runs from one faint of the `clock` side to its next. T(z) takes the carried state through a step,
/// with a factor of z for each loss of the other side.
class Transfer {
public:
    Transfer(const Chain& chain, std::size_t clock, Budget& budget);

    /// Works out T(z) at z = e^exponent, where the exponent is real or imaginary. Returns nothing if a step
    /// may never end.
    std::optional<Power> at(Complex exponent);

    /// The mode of the matrix that at() gave last, if it stands out in this power of it.
    std::optional<Mode> mode_in(const Power& power);

    /// Squares T(z) until one mode stands out. With a period or several classes none ever does, so it gives
    /// up past `most_steps` or `most_work`.
    std::optional<Mode> mode_at(Complex exponent, std::int64_t most_steps, double most_work = HUGE_VAL);

    [[nodiscard]] const Chain& chain() const { return chain_; }
    [[nodiscard]] std::size_t clock() const { return clock_; }

private:
    std::span<Complex> row(std::size_t index) { return {&matrix_[index * order_.size()], order_.size()}; }
    void fill(Complex exponent);
    bool eliminate();
    Complex eigenvalue_defect(const Power::Leader& leader, Mode& mode);

    const Chain& chain_;
    std::size_t clock_;
    Budget& budget_;
    std::vector<Id>
        order_;  // the chain's places, starting with those in which the clock side has just fainted
    std::vector<Id> index_;  // the inverse of order_
    std::size_t kept_ = 0;   // how many those are, which is the size of T(z)

    Vector matrix_;
    Vector defects_;  // 1 less the sum of each row, which is kept apart so that it has all its digits
    Vector pivots_;
};

}  // namespace warcast::odds
