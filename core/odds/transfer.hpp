// The transfer matrix T(z) of a block, and its leading eigenvalue and eigenvectors.
#pragma once

#include <complex>
#include <optional>

#include <warcast/odds/chain.hpp>

namespace warcast::odds {

using Complex = std::complex<double>;

/// What is left of T(z) after many steps: T(z)^m comes to right * eigenvalue^m * left.
struct Mode {
    Complex logarithm;  ///< of the eigenvalue
    double rounding =
        0;  ///< the error of the eigenvalue, relative to its distance from 1 before any cancelling
    std::int64_t mixing = 0;  ///< the steps after which every other mode is negligible beside this one

    /// Both are by place in the chain, and are empty if the mode has faded. `right` weighs a state at the
    /// next step, and `left` gives the visits to each state from one step to the next.
    std::vector<Complex> right;
    std::vector<Complex> left;
};

/// A step runs from one faint of the `clock` side to its next. T(z) takes the carried state through a step,
/// with a factor of z for each loss of the other side.
class Transfer {
public:
    Transfer(const Chain& chain, std::size_t clock, Budget& budget);

    /// The states in which the clock side has just fainted.
    [[nodiscard]] std::size_t size() const { return kept_; }

    /// The mode at z = e^exponent, where the exponent is real or imaginary. Returns nothing unless one mode
    /// stands out within `most_steps`. A mode that is seen to shrink by e^fading a step is returned as faded,
    /// with an upper bound for its `logarithm`.
    std::optional<Mode> mode(Complex exponent, std::int64_t most_steps, std::optional<double> fading = {});

    /// Whether the mode that was found last is the only one with its eigenvalue. At z = 1, it is not if the
    /// chain has several closed classes.
    bool is_simple(const Mode& mode);

private:
    using Vector = std::vector<Complex>;
    enum class From : std::uint8_t { left, right };

    struct Iterate {
        Vector vector;   // its largest element is 1
        Complex factor;  // what the latest step multiplied it by
        double change = 0;
    };

    std::span<Complex> row(std::size_t index) { return {&matrix_[index * order_.size()], order_.size()}; }
    void fill(Complex exponent);
    bool eliminate();
    [[nodiscard]] Iterate start(double seed) const;
    void step(Iterate& iterate, From side);
    void complete(Mode& mode, Vector right, Vector left);

    const Chain& chain_;
    std::size_t clock_;
    Budget& budget_;
    std::vector<Id> order_;  // the chain's places, with the kept ones first
    std::vector<Id> index_;  // the inverse of order_
    std::size_t kept_ = 0;

    Vector matrix_;
    Vector defects_;  // 1 less the sum of each row, which is kept apart so that it has all its digits
    Vector pivots_;
};

}  // namespace warcast::odds
