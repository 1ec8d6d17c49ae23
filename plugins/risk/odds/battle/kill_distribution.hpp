// Where a battle stands after any number of waves of full hands, without playing them.
#pragma once

#include <complex>
#include <vector>

#include "odds/battle/waves.hpp"

namespace risk {

/// After n waves the kills are distributed as the coefficients of P(z) Q(z)^n, where Q is one wave's
/// polynomial, and P stands for a head start. Only a band of about sqrt(n) coefficients matters, and about
/// thirty values on the unit circle give any of them: docs/developers/risk-odds.md has the argument.
class KillDistribution {
public:
    struct Range {
        Troops fewest;
        Troops most;
    };

    /// `head_starts[i]` is the chance that i waves were fought before wave 0, and that the `larger` side
    /// began with as many more troops as those waves cost in all. Kills do not count those extra troops, and
    /// so are negative while some extra defenders still stand.
    explicit KillDistribution(const WaveOdds& wave, std::vector<double> head_starts = {1},
                              Side larger = Side::attacker);

    /// How far the kills of `waves` waves can stray from their mean, but for a negligible chance.
    static double reach(const WaveOdds& wave, Troops waves);

    /// The kills that have a chance worth counting. Neither end falls as `waves` grows.
    [[nodiscard]] Range kills(Troops waves) const;

    /// The chance of exactly `killed` kills after `waves` waves. Between calls, `waves` must not fall.
    double chance(Troops waves, Troops killed);

private:
    using Complex = std::complex<double>;

    void sample_circle(Troops waves);

    const WaveOdds& wave_;
    std::vector<double> head_starts_;
    int extra_defenders_;  ///< for each wave of a head start
    int centre_;           ///< the kills of a typical wave; counting from it keeps the phases small

    Troops waves_ = 0;
    Troops sampled_until_ = -1;
    Troops points_ = 0;            ///< evenly spaced on the circle
    std::vector<Complex> values_;  ///< at the first few points, after `waves_` waves
    std::vector<Complex> steps_;   ///< what one more wave multiplies each by
};

}  // namespace risk
