#include <algorithm>
#include <cmath>

#include <warcast/odds/lattice/waves.hpp>

namespace warcast::odds {
namespace {

/// For T(z) to the power of 1, 2, 4 and so on: the most that its norm changes from one frequency to the next.
/// That is the mean of |e^(i angle losses) - 1| about the best centre, which Cauchy and Schwarz bound.
std::vector<double> drifts_of(Transfer& transfer, const Wedge& wedge) {
    std::vector<double> drifts;
    std::optional<Power> whole = transfer.at(0);
    std::optional<Power> turned = transfer.at({0, angle_of(1, wedge.window)});
    for (; whole && turned && whole->exponent() <= wedge.shortest(); whole->square(), turned->square()) {
        const std::vector<double> chances = whole->row_sums();
        const std::vector<double> agreeing = turned->row_sums();
        double most = 0;
        for (std::size_t row = 0; row < chances.size(); ++row) {
            most = std::max(most, chances[row] - agreeing[row]);
        }
        const double rounding = 16 * roundoff * as_double(whole->exponent());
        drifts.push_back(std::sqrt(2 * (most + rounding)));
    }
    return drifts;
}

struct Finding {
    std::optional<Mode> lasting;
    double faded = 0;  ///< how many frequencies are proved to have faded, from this one up
};

/// Squares T(z) until one mode stands out and lasts, or until the norm is well below what proves it faded.
Finding examine(Power power, Transfer& transfer, const std::vector<double>& drifts, std::int64_t steps) {
    Finding finding;
    for (const double drift : drifts) {
        const double fading_norm = std::exp(-depth / as_double(steps / power.exponent()));
        if (power.norm() <= fading_norm) {
            finding.faded = std::max(finding.faded, 1 + std::floor((fading_norm - power.norm()) / drift));
        } else if (finding.faded == 0) {
            std::optional<Mode> mode = transfer.mode_in(power);
            if (mode && mode->mixing <= as_double(steps)) {
                if (mode->logarithm.real() * as_double(steps) > -depth) {
                    return {std::move(mode)};
                }
                finding.faded = 1;
            }
        }
        if (power.norm() < fading_norm / 2) {
            break;
        }
        power.square();
    }
    return finding;
}

}  // namespace

std::optional<std::vector<Wave>> lasting_waves(Transfer& transfer, const Trend& trend, const Wedge& wedge,
                                               Budget& budget) {
    const std::vector<double> drifts = drifts_of(transfer, wedge);
    std::vector<Wave> waves{{0, trend.steady}};
    for (std::int64_t frequency = 1; frequency <= wedge.window / 2;) {
        std::optional<Power> power = transfer.at({0, angle_of(frequency, wedge.window)});
        Finding finding = power ? examine(*std::move(power), transfer, drifts, wedge.shortest()) : Finding();
        if (finding.lasting) {
            budget.keep(2 * finding.lasting->right.size() * sizeof(Complex));
            waves.push_back({frequency++, *std::move(finding.lasting)});
        } else if (finding.faded > 0) {
            frequency += static_cast<std::int64_t>(finding.faded);
        } else {
            return std::nullopt;
        }
    }
    return waves;
}

}  // namespace warcast::odds
