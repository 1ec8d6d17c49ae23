#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <warcast/odds/lattice/power.hpp>

namespace warcast::odds {
namespace {

/// A copy of a square matrix in strips of a few columns, whose products compilers vectorise at -O2.
class Strips {
public:
    explicit Strips(const std::vector<Vector>& rows)
        : size_(rows.size()), pieces_(size_ * ((size_ + width - 1) / width)) {
        for (std::size_t row = 0; row < size_; ++row) {
            for (std::size_t column = 0; column < size_; ++column) {
                Piece& piece = pieces_[(column / width * size_) + row];
                piece.real[column % width] = rows[row][column].real();
                piece.imaginary[column % width] = rows[row][column].imag();
            }
        }
    }

    /// The row times the matrix. Terms far below rounding are skipped, which spares the slow subnormal
    /// numbers.
    Vector multiply(const Vector& row, Budget& budget) {
        constexpr double vanishing = 1e-40;
        terms_.clear();
        for (std::size_t place = 0; place < size_; ++place) {
            if (std::abs(row[place].real()) + std::abs(row[place].imag()) > vanishing) {
                terms_.push_back({place, row[place].real(), row[place].imag()});
            }
        }
        budget.spend(cost::lookup + (std::ssize(row) * (cost::step + (2 * std::ssize(terms_)))));
        Vector result(size_);
        for (std::size_t first = 0; first < size_; first += width) {
            const Piece sum = sum_over(&pieces_[first / width * size_]);
            for (std::size_t lane = 0; lane < width && first + lane < size_; ++lane) {
                result[first + lane] = {sum.real[lane], sum.imaginary[lane]};
            }
        }
        return result;
    }

private:
    static constexpr std::size_t width = 8;

    struct Piece {
        std::array<double, width> real{};
        std::array<double, width> imaginary{};
    };

    struct Term {
        std::size_t row = 0;
        double real = 0;
        double imaginary = 0;
    };

    [[gnu::noinline]] Piece sum_over(const Piece* strip) const {
        Piece sum;
        for (const Term& term : terms_) {
            const Piece& piece = strip[term.row];
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < width; ++lane) {
                sum.real[lane] += (term.real * piece.real[lane]) - (term.imaginary * piece.imaginary[lane]);
                sum.imaginary[lane] +=
                    (term.real * piece.imaginary[lane]) + (term.imaginary * piece.real[lane]);
            }
        }
        return sum;
    }

    std::size_t size_;
    std::vector<Piece> pieces_;
    std::vector<Term> terms_;
};

void scale(Vector& vector, Complex factor) {
    for (Complex& term : vector) {
        term = product(term, factor);
    }
}

/// The power method. Each step leaves at most `most_rest` of the other eigenvectors, so none survives it.
constexpr double most_rest = 0.08;
constexpr int steps_of_power_method = 16;

Vector left_eigenvector(Strips matrix, Vector vector, Budget& budget) {
    for (int step = 0; step < steps_of_power_method; ++step) {
        vector = matrix.multiply(vector, budget);
        const Complex largest = std::ranges::max(vector, {}, [](Complex term) { return std::norm(term); });
        scale(vector, largest == Complex() ? 0 : 1.0 / largest);
    }
    return vector;
}

}  // namespace

Complex dot(std::span<const Complex> a, std::span<const Complex> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), Complex(), std::plus(), product);
}

Power::Power(std::vector<Vector> rows, Budget& budget) : budget_(&budget), rows_(std::move(rows)) {
    normalise();
}

// The square of a matrix of rank one is that matrix times its trace.
void Power::square() {
    constexpr double rounding = 1e-14;
    exponent_ *= 2;
    log_of_norm_ *= 2;
    if (from_rank_one_ < rounding) {
        const Complex pivot = rows_[pivot_row_][pivot_column_];
        log_of_norm_ +=
            pivot == Complex() ? 0 : std::log(modulus(dot(rows_[pivot_row_], column(pivot_column_)) / pivot));
        return;  // the trace's phase is lost, and no caller needs it
    }
    Strips strips(rows_);
    for (Vector& row : rows_) {
        row = strips.multiply(row, *budget_);
    }
    normalise();
}

std::vector<double> Power::row_sums() const {
    std::vector<double> sums;
    sums.reserve(rows_.size());
    for (const Vector& row : rows_) {
        sums.push_back(norm() * modulus(std::accumulate(row.begin(), row.end(), Complex())));
    }
    return sums;
}

std::optional<Power::Leader> Power::leader() const {
    if (!(from_rank_one_ < most_rest / 2)) {
        return std::nullopt;
    }
    std::vector<Vector> columns;
    columns.reserve(rows_.size());
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        columns.push_back(column(place));
    }
    Leader leader{left_eigenvector(Strips(columns), columns[pivot_column_], *budget_),
                  left_eigenvector(Strips(rows_), rows_[pivot_row_], *budget_)};
    const Complex eigenvalue = dot(rows_[pivot_row_], leader.right) / leader.right[pivot_row_];
    const double rest = distance_from(leader.right, leader.left, eigenvalue / dot(leader.left, leader.right));
    leader.log_of_rest = log_of_norm_ + std::log(rest);
    return rest < most_rest * modulus(eigenvalue) ? std::optional(std::move(leader)) : std::nullopt;
}

void Power::normalise() {
    budget_->spend(cost::lookup + (2 * cost::step * std::ssize(rows_) * std::ssize(rows_)));
    double norm = 0;
    double largest = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        double sum = 0;
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const double size = modulus(rows_[row][place]);
            sum += size;
            if (size > largest) {
                largest = size;
                pivot_row_ = row;
                pivot_column_ = place;
            }
        }
        norm = std::max(norm, sum);
    }
    log_of_norm_ += std::log(norm);
    from_rank_one_ = 0;
    if (norm > 0) {
        for (Vector& row : rows_) {
            scale(row, 1 / norm);
        }
        const Vector& row = rows_[pivot_row_];
        from_rank_one_ = distance_from(column(pivot_column_), row, 1.0 / row[pivot_column_]);
    }
}

/// Bounds the norm of the difference from column * factor * row. It is infinite if that is not a number.
double Power::distance_from(const Vector& column, const Vector& row, Complex factor) const {
    double distance = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Complex multiple = product(column[index], factor);
        double sum = 0;
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const Complex difference = rows_[index][place] - product(multiple, row[place]);
            sum += std::abs(difference.real()) + std::abs(difference.imag());
        }
        distance = std::isnan(sum) ? HUGE_VAL : std::max(distance, sum);
    }
    return distance;
}

Vector Power::column(std::size_t place) const {
    Vector column;
    column.reserve(rows_.size());
    for (const Vector& row : rows_) {
        column.push_back(row[place]);
    }
    return column;
}

}  // namespace warcast::odds
