#include "odds/battle/kill_distribution.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace risk {
namespace {

/// What is cut from the band's tails, and from the sum over the circle, is below e^-42 = 6e-19.
constexpr double cut_exponent = 42;

double angle_of(Troops point, Troops points) {
    return 2 * std::numbers::pi * static_cast<double>(point) / static_cast<double>(points);
}

/// The share of 1 - |Q|^2 that comes from results `distance` kills apart. These shares are all positive,
/// so their sum stays precise where |Q| is all but 1.
double damping(const WaveOdds& wave, double angle, int distance) {
    double weight = 0;
    for (int killed = distance; killed <= wave.pairs; ++killed) {
        weight += wave.chance(killed) * wave.chance(killed - distance);
    }
    const double sine = std::sin(distance * angle / 2);
    return 4 * weight * sine * sine;
}

/// Q at `angle`, with the kills counted from `centre`.
std::complex<double> on_circle(const WaveOdds& wave, double angle, int centre) {
    std::complex<double> sum;
    for (int killed = wave.fewest_kills; killed <= wave.most_kills; ++killed) {
        sum += std::polar(wave.chance(killed), (killed - centre) * angle);
    }
    return sum;
}

/// value^waves, where `value` is on_circle() at `angle`.
std::complex<double> raised(const WaveOdds& wave, double angle, std::complex<double> value, double waves) {
    double lost = 0;
    for (int distance = 1; distance <= wave.pairs; ++distance) {
        lost += damping(wave, angle, distance);
    }
    const double size =
        lost < 0.5 ? std::exp(waves / 2 * std::log1p(-lost)) : std::pow(std::abs(value), waves);
    return std::polar(size, waves * std::arg(value));
}

template <class Coefficient>
std::complex<double> polynomial(const std::vector<Coefficient>& coefficients, std::complex<double> z) {
    std::complex<double> sum;
    for (std::size_t i = coefficients.size(); i-- > 0;) {
        sum = sum * z + coefficients[i];
    }
    return sum;
}

}  // namespace

KillDistribution::KillDistribution(const WaveOdds& wave, std::vector<double> head_starts, Side larger)
    : wave_(wave),
      head_starts_(std::move(head_starts)),
      extra_defenders_(larger == Side::defender ? wave.pairs : 0),
      centre_(static_cast<int>(std::lround(wave.mean))) {}

// Bernstein's inequality, solved for the distance.
double KillDistribution::reach(const WaveOdds& wave, Troops waves) {
    const double skew = wave.pairs * cut_exponent / 3;
    return skew + std::sqrt(skew * skew + 2 * cut_exponent * wave.variance * static_cast<double>(waves));
}

KillDistribution::Range KillDistribution::kills(Troops waves) const {
    const Troops longest = waves + std::ssize(head_starts_) - 1;
    const double stray = reach(wave_, longest);
    const auto after = [&](Troops fought) {
        const double mean = static_cast<double>(fought) * wave_.mean;
        const Troops extra = (fought - waves) * extra_defenders_;
        return Range{std::max(fought * wave_.fewest_kills, static_cast<Troops>(mean - stray)) - extra,
                     std::min(fought * wave_.most_kills, static_cast<Troops>(mean + stray)) - extra};
    };
    const Range least_start = after(waves);
    const Range most_start = after(longest);
    return {std::min(least_start.fewest, most_start.fewest), std::max(least_start.most, most_start.most)};
}

double KillDistribution::chance(Troops waves, Troops killed) {
    if (const Range range = kills(waves); killed < range.fewest || killed > range.most) {
        return 0;
    }
    if (waves > sampled_until_) {
        sample_circle(waves);
    }
    for (; waves_ < waves; ++waves_) {
        for (std::size_t point = 0; point < values_.size(); ++point) {
            values_[point] *= steps_[point];
        }
    }
    // Cauchy's integral by the trapezoid rule. The lower half of the circle mirrors the upper.
    const Complex turn = std::polar(1.0, -angle_of((killed - waves * centre_) % points_, points_));
    const Complex sum = polynomial(values_, turn);
    return std::max(0.0, (2 * sum.real() - values_.front().real()) / static_cast<double>(points_));
}

void KillDistribution::sample_circle(Troops waves) {
    // Sampling again discards the rounding errors so far, and uses no more points than the band now needs.
    waves_ = waves;
    sampled_until_ = waves + std::clamp<Troops>(waves, 32, std::max<Troops>(512, std::ssize(head_starts_)));

    // The rule adds up coefficients that lie `points_` apart, so only one of them may be in the band.
    const Range widest = kills(sampled_until_);
    points_ = (widest.most - widest.fewest + 3) | 1;

    values_.clear();
    steps_.clear();
    const auto power = static_cast<double>(waves);
    for (Troops point = 0; 2 * point < points_; ++point) {
        const double angle = angle_of(point, points_);
        // This bounds |Q|^waves, and only falls from here to the far side of the circle.
        if (power * damping(wave_, angle, 1) / 2 > cut_exponent) {
            break;
        }
        const Complex head_start = polynomial(head_starts_, on_circle(wave_, angle, extra_defenders_));
        steps_.push_back(on_circle(wave_, angle, centre_));
        values_.push_back(head_start * raised(wave_, angle, steps_.back(), power));
    }
    while (std::abs(values_.back()) < std::exp(-cut_exponent) * values_.front().real()) {
        values_.pop_back();
    }
}

}  // namespace risk
