#include <algorithm>
#include <cmath>

#include <warcast/odds/lattice/wedge.hpp>

namespace warcast::odds {
namespace {

/// A line that the losses stay below if the exponent is positive, and above if it is negative. A heavy tail
/// makes T(z) diverge at a large exponent, so smaller ones are tried too.
std::optional<Wedge::Line> chernoff_bound(std::span<const Cell> entries, double exponent, Transfer& transfer,
                                          const Mode& steady) {
    constexpr int attempts = 4;
    const auto most_steps = static_cast<std::int64_t>(16 * steady.mixing);
    std::optional<Mode> mode = transfer.mode_at(exponent, most_steps);
    for (int attempt = 1; attempt < attempts && !mode; ++attempt) {
        exponent /= 4;
        mode = transfer.mode_at(exponent, most_steps);
    }
    if (!mode) {
        return std::nullopt;
    }
    const std::size_t clock = transfer.clock();
    double least = 1;
    double most = 1;
    for (std::size_t place = 0; place < mode->right.size(); ++place) {
        const double weight = modulus(mode->right[place]) / std::exp(mode->logarithm.real());
        const bool ends_a_step = transfer.chain().states[place].faints[clock] == 1;
        if (ends_a_step && modulus(steady.left[place]) > std::exp(-depth)) {
            least = std::min(least, weight);
        }
        most = std::max(most, weight);
    }
    const double slope = (mode->logarithm - steady.logarithm).real() / exponent;
    const auto lead = [&](const Cell& cell) {
        return as_double(cell.losses[1 - clock]) - (slope * as_double(cell.losses[clock]));
    };
    const auto [lowest, highest] = std::ranges::minmax_element(entries, {}, lead);
    const double offset =
        lead(exponent > 0 ? *highest : *lowest) + ((depth + std::log(most / least)) / exponent);
    return std::isfinite(offset) ? std::optional(Wedge::Line{slope, offset}) : std::nullopt;
}

}  // namespace

std::optional<Trend> Trend::of(Transfer& transfer, std::int64_t most_steps, double most_work) {
    std::optional<Mode> steady = transfer.mode_at(0, most_steps, most_work);
    if (!steady) {
        return std::nullopt;
    }
    std::array<double, 2> faints{};
    for (std::size_t place = 0; place < steady->left.size(); ++place) {
        for (const std::size_t side : {0U, 1U}) {
            faints[side] +=
                modulus(steady->left[place]) * as_double(transfer.chain().states[place].faints[side]);
        }
    }
    const double mean = faints[1 - transfer.clock()] / faints[transfer.clock()];

    // Near z = 1, the logarithm of the eigenvalue falls by half the variance times the square of the angle.
    const double angle = 1e-5 / (1 + mean);
    const std::optional<Mode> near = transfer.mode_at({0, angle}, most_steps);
    if (!near) {
        return std::nullopt;
    }
    const double fall = std::max((steady->logarithm - near->logarithm).real(), negligible);
    return Trend{*std::move(steady), mean, std::sqrt(2 * fall) / angle};
}

std::optional<Wedge> Wedge::of(std::span<const Cell> entries, const Block& block, Transfer& transfer,
                               const Trend& trend) {
    const std::size_t clock = transfer.clock();
    const std::int64_t last_step = block.end[clock];
    const double most_losses = as_double(block.end[1 - clock]);
    std::int64_t first_entry = last_step;
    std::int64_t last_entry = 0;
    double likely_steps = 1;
    for (const auto& [losses, shares] : entries) {
        first_entry = std::min(first_entry, losses[clock]);
        last_entry = std::max(last_entry, losses[clock]);
        const double until_they_fall =
            (most_losses - as_double(losses[1 - clock])) / (trend.mean + negligible);
        likely_steps =
            std::max(likely_steps, std::min(as_double(last_step - losses[clock]), until_they_fall));
    }
    // Any exponent gives true bounds. This one gives the closest, if the losses are near to normal.
    const double exponent =
        std::min(std::sqrt(2 * depth / likely_steps) / trend.deviation, 4 / (1 + trend.mean));
    const std::optional<Line> lower = chernoff_bound(entries, -exponent, transfer, trend.steady);
    const std::optional<Line> upper = chernoff_bound(entries, exponent, transfer, trend.steady);
    if (!lower || !upper) {
        return std::nullopt;
    }
    const auto step_of_exit = [&](const Line& line, double margin) {
        const double step = (most_losses - line.offset) / std::max(line.slope, negligible);
        return static_cast<std::int64_t>(
            std::clamp(step + margin, as_double(first_entry), as_double(last_step)));
    };
    Wedge wedge{*lower, *upper, first_entry, last_entry, step_of_exit(*upper, -1), step_of_exit(*lower, 1)};
    const double width = upper->at(wedge.last_exit + 1) - lower->at(wedge.last_exit) + upper->slope + 4;
    constexpr double widest = 1e9;  // so that a frequency times a count of losses fits in 64 bits
    if (!std::isfinite(width) || width <= 0 || width >= widest) {
        return std::nullopt;
    }
    wedge.window = static_cast<std::int64_t>(width) | 1;
    return wedge;
}

}  // namespace warcast::odds
