// The powers of a complex matrix, by repeated squaring, and the eigenvectors that they reveal.
#pragma once

#include <complex>
#include <optional>
#include <span>
#include <vector>

#include <warcast/odds/budget.hpp>

namespace warcast::odds {

using Complex = std::complex<double>;
using Vector = std::vector<Complex>;

/// The operator of std::complex looks out for infinities, which makes a loop several times slower.
inline Complex product(Complex a, Complex b) {
    return {(a.real() * b.real()) - (a.imag() * b.imag()), (a.real() * b.imag()) + (a.imag() * b.real())};
}

/// std::abs guards against overflow, which is as slow, and no number here is large.
inline double modulus(Complex a) { return std::sqrt((a.real() * a.real()) + (a.imag() * a.imag())); }

/// The sum of the products of the terms, of which `b` may have more. Neither is conjugated.
Complex dot(std::span<const Complex> a, std::span<const Complex> b);

/// A square matrix to the power of 1, 2, 4 and so on. Every norm is the largest sum of moduli in a row.
class Power {
public:
    /// The eigenvectors of the eigenvalue that is larger than every other.
    struct Leader {
        Vector right;  ///< its largest element is 1
        Vector left;
        double log_of_rest = 0;  ///< of the norm that the other eigenvalues leave in this power
    };

    Power(std::vector<Vector> rows, Budget& budget);

    void square();

    [[nodiscard]] std::int64_t exponent() const { return exponent_; }
    [[nodiscard]] double norm() const { return std::exp(log_of_norm_); }

    /// The modulus of the sum of each row.
    [[nodiscard]] std::vector<double> row_sums() const;

    /// Returns nothing unless one eigenvalue already makes up nearly all of this power.
    [[nodiscard]] std::optional<Leader> leader() const;

private:
    void normalise();
    [[nodiscard]] double distance_from(const Vector& column, const Vector& row, Complex factor) const;
    [[nodiscard]] Vector column(std::size_t place) const;

    Budget* budget_;
    std::vector<Vector> rows_;  // divided by the norm, so that nothing overflows or vanishes
    double log_of_norm_ = 0;
    std::int64_t exponent_ = 1;
    std::size_t pivot_row_ = 0;  // where the largest element stands
    std::size_t pivot_column_ = 0;
    double from_rank_one_ = 0;  // the distance from the product of the pivot's column and its row
};

}  // namespace warcast::odds
