#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <warcast/odds/transfer.hpp>

namespace warcast::odds {
namespace {

/// The work of multiplying two complex numbers.
constexpr std::int64_t complex_work = 3;

/// An iterate that changes by less than this in a step has settled. Half as many steps again take what is
/// left of the other modes below rounding.
constexpr double settled = 1e-12;

// The operator of std::complex looks out for infinities, which makes these loops several times slower.
Complex product(Complex a, Complex b) {
    return {(a.real() * b.real()) - (a.imag() * b.imag()), (a.real() * b.imag()) + (a.imag() * b.real())};
}

void add_multiple(std::span<Complex> to, std::span<const Complex> from, Complex factor) {
    for (std::size_t place = 0; place < to.size(); ++place) {
        to[place] += product(factor, from[place]);
    }
}

Complex dot(std::span<const Complex> a, std::span<const Complex> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), Complex(), std::plus(), product);
}

Complex sum_of(std::span<const Complex> terms) {
    return std::accumulate(terms.begin(), terms.end(), Complex());
}

std::size_t place_of_largest(std::span<const Complex> terms) {
    const auto size = [](Complex term) { return std::abs(term.real()) + std::abs(term.imag()); };
    return static_cast<std::size_t>(std::ranges::max_element(terms, {}, size) - terms.begin());
}

/// The largest gap between `a` and the multiple of `b` that matches its largest element.
double gap_between(std::span<const Complex> a, std::span<const Complex> b) {
    const std::size_t largest = place_of_largest(a);
    if (b[largest] == Complex()) {
        return 1;
    }
    const Complex ratio = a[largest] / b[largest];
    double gap = 0;
    for (std::size_t place = 0; place < a.size(); ++place) {
        gap = std::max(gap, std::norm(a[place] - product(ratio, b[place])));
    }
    return std::sqrt(gap) / std::abs(a[largest]);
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

// This is the power method. Its start favours no mode, so one that settles has outgrown all the others.
std::optional<Mode> Transfer::mode(Complex exponent, std::int64_t most_steps, std::optional<double> fading) {
    fill(exponent);
    if (kept_ == 0 || !eliminate()) {
        return std::nullopt;
    }
    constexpr double log_of_margin = 9;  // for a start that holds little of the slowest mode
    Iterate right = start(std::numbers::phi);
    double log_of_growth = 0;
    std::int64_t steps = 0;
    do {
        step(right, From::right);
        log_of_growth += std::log(std::max(std::abs(right.factor), negligible));
        const double rate = (log_of_growth + log_of_margin) / static_cast<double>(++steps);
        if (fading && rate < -*fading && log_of_growth < -2 * log_of_margin) {
            return Mode{rate};
        }
        if (steps > most_steps || !std::isfinite(right.change)) {
            return std::nullopt;
        }
    } while (right.change > settled);
    if (const double rate = std::log(std::abs(right.factor)); fading && rate < -*fading) {
        return Mode{rate};
    }

    Mode mode{.mixing = steps + (steps / 2) + 2};
    Iterate left = start(std::numbers::phi);
    for (std::int64_t taken = 0; taken < mode.mixing; ++taken) {
        step(left, From::left);
        if (taken >= steps) {
            step(right, From::right);
        }
    }
    if (!(left.change <= settled && right.change <= settled)) {
        return std::nullopt;
    }
    complete(mode, std::move(right.vector), std::move(left.vector));
    return mode;
}

bool Transfer::is_simple(const Mode& mode) {
    Iterate other = start(std::numbers::sqrt2);
    for (std::int64_t taken = 0; taken < mode.mixing; ++taken) {
        step(other, From::right);
    }
    Vector right;
    for (std::size_t index = 0; index < kept_; ++index) {
        right.push_back(mode.right[order_[index]]);
    }
    return gap_between(right, other.vector) <= settled;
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
        const Complex pivot = pivots_[last] = defects_[last] + sum_of(onward);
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

Transfer::Iterate Transfer::start(double seed) const {
    Iterate iterate;
    for (std::size_t index = 1; index <= kept_; ++index) {
        iterate.vector.emplace_back(1 - (std::fmod(seed * static_cast<double>(index * index), 1) / 2));
    }
    return iterate;
}

void Transfer::step(Iterate& iterate, From side) {
    budget_.spend(cost::lookup + (static_cast<std::int64_t>(kept_ * (kept_ + 8)) * complex_work));
    Vector next(kept_);
    for (std::size_t index = 0; index < kept_; ++index) {
        if (side == From::right) {
            next[index] = dot(iterate.vector, row(index));
        } else {
            add_multiple(next, row(index), iterate.vector[index]);
        }
    }
    iterate.factor = next[place_of_largest(next)];
    iterate.change = gap_between(iterate.vector, next);
    const Complex inverse = iterate.factor == Complex() ? 0 : 1.0 / iterate.factor;
    std::ranges::transform(next, iterate.vector.begin(),
                           [&](Complex term) { return product(term, inverse); });
}

/// Takes the eigenvalue from the defects, since a power of millions needs far more digits of it than a sum
/// near 1 keeps. Then it extends both vectors to the eliminated states.
void Transfer::complete(Mode& mode, Vector right, Vector left) {
    const Complex total = sum_of(left);
    const Complex defect = dot(left, defects_) / total;
    double weight = 0;
    for (std::size_t index = 0; index < kept_; ++index) {
        weight += std::abs(left[index]);
    }
    const double roundings = 12 + std::sqrt(static_cast<double>(mode.mixing));
    mode.logarithm = log_of_one_less(defect);
    mode.rounding = roundings * roundoff * weight / std::abs(total - (defect * total));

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
}

}  // namespace warcast::odds
