#include <algorithm>
#include <cmath>
#include <numeric>

#include <warcast/odds/lattice/transfer.hpp>

namespace warcast::odds {
namespace {

/// The work of multiplying two complex numbers.
constexpr std::int64_t complex_work = 3;

void add_multiple(std::span<Complex> to, std::span<const Complex> from, Complex factor) {
    for (std::size_t place = 0; place < to.size(); ++place) {
        to[place] += product(factor, from[place]);
    }
}

/// The logarithm of 1 - x, with all its digits when x is small.
Complex log_of_one_less(Complex x) {
    if (std::abs(x) > 0.5) {
        return std::log(1.0 - x);
    }
    return {std::log1p(std::norm(x) - (2 * x.real())) / 2, std::atan2(-x.imag(), 1 - x.real())};
}

}  // namespace

Transfer::Transfer(const Chain& chain, std::size_t clock, Budget& budget)
    : chain_(chain), clock_(clock), budget_(budget), index_(chain.states.size()) {
    for (const std::int64_t faints : {1, 0}) {
        kept_ = order_.size();
        for (Id place = 0; place < chain.states.size(); ++place) {
            if (chain.states[place].faints[clock] == faints) {
                index_[place] = static_cast<Id>(order_.size());
                order_.push_back(place);
            }
        }
    }
}

std::optional<Power> Transfer::at(Complex exponent) {
    fill(exponent);
    if (kept_ == 0 || !eliminate()) {
        return std::nullopt;
    }
    std::vector<Vector> corner;
    corner.reserve(kept_);
    for (std::size_t index = 0; index < kept_; ++index) {
        corner.emplace_back(row(index).begin(), row(index).first(kept_).end());
    }
    return Power(std::move(corner), budget_);
}

std::optional<Mode> Transfer::mode_at(Complex exponent, std::int64_t most_steps, double most_work) {
    const std::int64_t spent = budget_.spent();
    std::optional<Power> power = at(exponent);
    for (; power; power->square()) {
        if (std::optional<Mode> mode = mode_in(*power)) {
            return mode;
        }
        if (power->exponent() > most_steps || static_cast<double>(budget_.spent() - spent) > most_work) {
            break;
        }
    }
    return std::nullopt;
}

// Back substitution extends both vectors to the eliminated states.
std::optional<Mode> Transfer::mode_in(const Power& power) {
    std::optional<Power::Leader> leader = power.leader();
    if (!leader) {
        return std::nullopt;
    }
    budget_.spend(2 * complex_work * std::ssize(matrix_));
    auto& [right, left, log_of_rest] = *leader;
    Mode mode;
    const Complex defect = eigenvalue_defect(*leader, mode);
    mode.logarithm = log_of_one_less(defect);
    mode.mixing = static_cast<double>(power.exponent()) * (1 + std::floor(depth / std::abs(log_of_rest)));

    const Complex overlap = dot(left, right);
    for (std::size_t index = kept_; index < order_.size(); ++index) {
        right.push_back(dot(right, row(index)));
        Complex visits;
        for (std::size_t from = 0; from < index; ++from) {
            visits += product(left[from], row(from)[index]);
        }
        left.push_back(visits / pivots_[index]);
    }
    for (const Id index : index_) {
        mode.right.push_back(index < kept_ ? right[index] * (1.0 - defect) : right[index]);
        mode.left.push_back(left[index] / overlap);
    }
    return mode;
}

void Transfer::fill(Complex exponent) {
    const std::size_t states = order_.size();
    budget_.spend(complex_work * static_cast<std::int64_t>(states * states) + (cost::step * chain_.moves));
    const Complex z = std::exp(exponent);
    const double half_sine = std::sin(exponent.imag() / 2);
    const Complex one_less_z((2 * half_sine * half_sine) - std::expm1(exponent.real()), -z.imag());
    matrix_.assign(states * states, 0);
    defects_.assign(states, 0);
    pivots_.assign(states, 0);
    for (std::size_t index = 0; index < states; ++index) {
        const Duel& duel = chain_.states[order_[index]].duel;
        double marked = 0;
        for (const auto& [place, probability] : duel.ends) {
            const bool is_marked = chain_.states[place].faints[1 - clock_] == 1;
            row(index)[index_[place]] = is_marked ? probability * z : probability;
            marked += is_marked ? probability : 0;
        }
        defects_[index] = (marked * one_less_z) + duel.stalemate + duel.dropped;
    }
}

/// Removes the states in the middle of a step, as Grassmann, Taksar and Heyman do, which leaves T(z) in the
/// corner of the matrix. Returns false if a step may never end.
bool Transfer::eliminate() {
    for (std::size_t last = order_.size(); last-- > kept_;) {
        const std::span<Complex> onward = row(last).first(last);
        const Complex pivot = pivots_[last] =
            defects_[last] + std::accumulate(onward.begin(), onward.end(), Complex());
        if (!(pivot.real() > 0)) {
            return false;
        }
        const Complex inverse = 1.0 / pivot;
        std::ranges::transform(onward, onward.begin(), [&](Complex way) { return product(way, inverse); });
        defects_[last] *= inverse;
        std::int64_t rows = 2;
        for (std::size_t index = 0; index < last; ++index) {
            if (const Complex factor = row(index)[last]; factor != Complex()) {
                add_multiple(row(index).first(last), onward, factor);
                defects_[index] += factor * defects_[last];
                ++rows;
            }
        }
        budget_.spend(complex_work * rows * std::ssize(onward));
    }
    return true;
}

/// 1 less the eigenvalue, as the two-sided Rayleigh quotient of I - T(z), in which errors of the vectors
/// count only by their product. Every term is small where the result is, so a power of millions keeps its
/// digits.
Complex Transfer::eigenvalue_defect(const Power::Leader& leader, Mode& mode) {
    const auto& [right, left, log_of_rest] = leader;
    Complex defect;
    for (std::size_t from = 0; from < kept_; ++from) {
        Complex moved = defects_[from] * right[from];
        double differences = 0;
        for (std::size_t to = 0; to < kept_; ++to) {
            const Complex term = product(row(from)[to], right[from] - right[to]);
            moved += term;
            differences += modulus(term);
        }
        defect += left[from] * moved;
        mode.weights += modulus(left[from]) * modulus(right[from]);
        mode.differences += modulus(left[from]) * differences;
    }
    const Complex overlap = dot(left, right);
    mode.weights /= modulus(overlap);
    mode.differences /= modulus(overlap);
    return defect / overlap;
}

}  // namespace warcast::odds
