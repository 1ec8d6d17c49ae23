#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include <warcast/odds/transfer.hpp>
#include <warcast/odds/transform.hpp>

namespace warcast::odds {
namespace {

/// A tail of the losses, or a frequency, is left out if it weighs less than e to the minus this.
constexpr double depth = 38;

/// What those tails and frequencies come to, with the rounding that does not grow with the armies.
constexpr double least_error = 1e-13;

constexpr double full_turn = 2 * std::numbers::pi;

double real(std::int64_t count) { return static_cast<double>(count); }

/// A bound on the other side's losses, as a line over the clock's.
struct Line {
    double slope = 0;
    double offset = 0;

    [[nodiscard]] double at(std::int64_t step) const { return offset + (slope * real(step)); }
};

/// Where some entries leave the block. Every path from them runs between the two lines.
struct Wedge {
    Line lower;
    Line upper;
    std::int64_t last_entry = 0;  ///< these three are losses of the clock side
    std::int64_t first_exit = 0;
    std::int64_t last_exit = 0;
    double longest = 0;       ///< the most steps from an entry to an exit
    std::int64_t window = 0;  ///< the length of the Fourier transform

    [[nodiscard]] std::int64_t shortest() const { return first_exit - last_entry; }
    [[nodiscard]] double fading() const { return depth / real(shortest()); }
};

/// One frequency of the transform, from 0 to half the window.
struct Wave {
    std::int64_t frequency = 0;
    Mode mode;
    Complex amplitude = {};  ///< at the step after the last entry
};

class Transform {
public:
    Transform(const Block& block, const Chain& chain, std::size_t clock, Budget& budget)
        : block_(block),
          chain_(chain),
          clock_(clock),
          other_(1 - clock),
          budget_(budget),
          transfer_(chain, clock, budget) {}

    /// Finds the mean and the variance of a step. Returns false if the chain does not forget where it began:
    /// if it has a period or several classes, or mixes too slowly.
    bool measure(double most_work);

    /// Crosses what it can of the entries, and moves the others to `rest`. Entries that lie far apart beside
    /// their distance from an exit are taken in halves.
    void cross(std::span<Cell> entries, std::size_t fewest, Crossing& crossing, std::vector<Cell>& rest);

private:
    bool cross_together(std::span<const Cell> entries, Crossing& crossing);
    std::optional<Wedge> wedge_of(std::span<const Cell> entries);
    std::optional<Line> chernoff_bound(std::span<const Cell> entries, double exponent);
    [[nodiscard]] bool beats_a_sweep(std::span<const Cell> entries, const Wedge& wedge) const;
    std::optional<std::vector<Wave>> waves_of(const Wedge& wedge);
    Complex amplitude_of(const Wave& wave, const Wedge& wedge, std::span<const Cell> entries);
    [[nodiscard]] double error_of(const std::vector<Wave>& waves, const Wedge& wedge, double entering) const;
    std::vector<Cell> exits_of(const std::vector<Wave>& waves, const Wedge& wedge);
    Cell cell_at(std::int64_t step, std::int64_t losses, const std::vector<Wave>& waves, const Wedge& wedge);

    const Block& block_;
    const Chain& chain_;
    std::size_t clock_;
    std::size_t other_;
    Budget& budget_;
    Transfer transfer_;

    std::int64_t most_steps_ = 0;
    Mode steady_;           // at z = 1
    double mean_ = 0;       // of the other side's losses in a step
    double deviation_ = 0;  // the standard deviation of m steps, over the square root of m
    double work_of_a_mode_ = 0;
};

/// The eigenvalue to the power of `steps`, times z to the power of `losses`.
Complex power_of(const Wave& wave, std::int64_t window, std::int64_t steps, std::int64_t losses) {
    const double angle = full_turn * real(wave.frequency * (losses % window) % window) / real(window);
    return std::exp((wave.mode.logarithm * real(steps)) + Complex(0, angle));
}

bool Transform::measure(double most_work) {
    constexpr double slightest_angle = 1e-8;
    constexpr double slight_angle = 0.01;
    const auto size = static_cast<double>(transfer_.size());
    most_steps_ =
        std::min(static_cast<std::int64_t>(most_work / (cost::lookup + (size * size))), block_.end[clock_]);
    const std::int64_t spent = budget_.spent();
    std::optional<Mode> steady = transfer_.mode(0, most_steps_);
    work_of_a_mode_ = real(budget_.spent() - spent);
    if (!steady || !transfer_.is_simple(*steady)) {
        return false;
    }
    steady_ = *std::move(steady);
    most_steps_ = (4 * steady_.mixing) + 100;

    const std::optional<Mode> first = transfer_.mode({0, slightest_angle}, most_steps_);
    mean_ = first ? std::max(first->logarithm.imag() / slightest_angle, 0.0) : 0;
    const double angle = slight_angle / (1 + mean_);
    const std::optional<Mode> second = transfer_.mode({0, angle}, most_steps_);
    if (!first || !second) {
        return false;
    }
    deviation_ = std::sqrt(std::max(2 * (steady_.logarithm - second->logarithm).real(), negligible)) / angle;
    return true;
}

void Transform::cross(std::span<Cell> entries, std::size_t fewest, Crossing& crossing,
                      std::vector<Cell>& rest) {
    if (cross_together(entries, crossing)) {
        return;
    }
    if (entries.size() < 2 * fewest) {
        std::ranges::move(entries, std::back_inserter(rest));
        return;
    }
    cross(entries.first(entries.size() / 2), fewest, crossing, rest);
    cross(entries.subspan(entries.size() / 2), fewest, crossing, rest);
}

bool Transform::cross_together(std::span<const Cell> entries, Crossing& crossing) {
    const std::optional<Wedge> wedge = wedge_of(entries);
    if (!wedge || wedge->shortest() <= steady_.mixing || !beats_a_sweep(entries, *wedge)) {
        return false;
    }
    std::optional<std::vector<Wave>> waves = waves_of(*wedge);
    if (!waves) {
        return false;
    }
    for (Wave& wave : *waves) {
        wave.amplitude = amplitude_of(wave, *wedge, entries);
    }
    const double entering = total_of(entries);
    const double error = error_of(*waves, *wedge, entering);
    if (!(error < most_error)) {
        return false;
    }
    std::vector<Cell> exits = exits_of(*waves, *wedge);
    const double missing = entering - total_of(exits);
    const bool may_stall =
        std::ranges::any_of(chain_.states, [](const auto& state) { return state.duel.stalemate > 0; });
    crossing.stalemate += may_stall ? std::max(missing, 0.0) : 0;
    crossing.error += error + (may_stall ? std::max(-missing, 0.0) : std::abs(missing));
    std::ranges::move(exits, std::back_inserter(crossing.exits));
    return true;
}

std::optional<Wedge> Transform::wedge_of(std::span<const Cell> entries) {
    const std::int64_t last_step = block_.end[clock_];
    const double most_losses = real(block_.end[other_]);
    std::int64_t first_entry = last_step;
    std::int64_t last_entry = 0;
    double likely_steps = 1;
    for (const auto& [losses, shares] : entries) {
        first_entry = std::min(first_entry, losses[clock_]);
        last_entry = std::max(last_entry, losses[clock_]);
        const double until_they_fall = (most_losses - real(losses[other_])) / (mean_ + negligible);
        likely_steps = std::max(likely_steps, std::min(real(last_step - losses[clock_]), until_they_fall));
    }
    // Any exponent gives true bounds. This one gives the closest, if the losses are near to normal.
    const double exponent = std::min(std::sqrt(2 * depth / likely_steps) / deviation_, 2 / (1 + mean_));
    const std::optional<Line> lower = chernoff_bound(entries, -exponent);
    const std::optional<Line> upper = chernoff_bound(entries, exponent);
    if (!lower || !upper) {
        return std::nullopt;
    }
    const auto step_of_exit = [&](const Line& line, double margin) {
        const double step = (most_losses - line.offset) / std::max(line.slope, negligible);
        return static_cast<std::int64_t>(std::clamp(step + margin, real(first_entry), real(last_step)));
    };
    Wedge wedge{*lower, *upper, last_entry, step_of_exit(*upper, -1), step_of_exit(*lower, 1)};
    const double width = upper->at(wedge.last_exit + 1) - lower->at(wedge.last_exit) + upper->slope + 4;
    constexpr double widest = 1e9;  // so that a frequency times a count of losses fits in 64 bits
    if (!(width > 0 && width < widest)) {
        return std::nullopt;
    }
    wedge.longest = real(wedge.last_exit - first_entry);
    wedge.window = static_cast<std::int64_t>(width) | 1;  // odd, so that each frequency but 0 has a conjugate
    return wedge;
}

/// A line that the losses stay below if the exponent is positive, and above if it is negative. A heavy tail
/// makes T(z) diverge at a large exponent, so smaller ones are tried too.
std::optional<Line> Transform::chernoff_bound(std::span<const Cell> entries, double exponent) {
    constexpr int attempts = 4;
    std::optional<Mode> mode;
    for (int attempt = 0; attempt < attempts && !mode; ++attempt) {
        exponent /= attempt == 0 ? 1 : 4;
        mode = transfer_.mode(exponent, most_steps_);
    }
    if (!mode) {
        return std::nullopt;
    }
    double least = 1;
    double most = 1;
    for (std::size_t place = 0; place < chain_.states.size(); ++place) {
        const double weight = std::abs(mode->right[place]) / std::exp(mode->logarithm.real());
        const bool matters = std::abs(steady_.left[place]) > std::exp(-depth);
        least = matters && chain_.states[place].faints[clock_] == 1 ? std::min(least, weight) : least;
        most = std::max(most, weight);
    }
    const double slope = (mode->logarithm - steady_.logarithm).real() / exponent;
    const auto lead = [&](const Cell& cell) {
        return real(cell.losses[other_]) - (slope * real(cell.losses[clock_]));
    };
    const auto [lowest, highest] = std::ranges::minmax_element(entries, {}, lead);
    const double offset =
        lead(exponent > 0 ? *highest : *lowest) + ((depth + std::log(most / least)) / exponent);
    return std::isfinite(offset) ? std::optional(Line{slope, offset}) : std::nullopt;
}

bool Transform::beats_a_sweep(std::span<const Cell> entries, const Wedge& wedge) const {
    constexpr double faded_modes = 20;
    const double window = real(wedge.window);
    const double waves = window * std::min(std::sqrt(2 * wedge.fading()) / deviation_ / full_turn, 0.5);
    const double cells = real(std::ssize(entries) + wedge.last_exit - wedge.first_exit) + window;
    const double work_of_a_cell = cost::lookup + (2 * real(std::ssize(chain_.states)));
    const double band = (cost::step * (1 + mean_)) + (window / 2);  // over the diagonals of one step
    return ((waves + faded_modes) * work_of_a_mode_) + (waves * cells * work_of_a_cell) <
           wedge.longest * band * real(chain_.moves);
}

/// Finds every frequency that has not faded by the first exit. They lie round 0, and round others if the
/// losses have a period or nearly so. Each such peak is as wide as that at 0, so a frequency that fades fast
/// shows that no peak is near.
std::optional<std::vector<Wave>> Transform::waves_of(const Wedge& wedge) {
    constexpr double longest_stride = 0.25;
    const double spacing = full_turn / real(wedge.window);
    const std::int64_t most_steps = std::min(most_steps_, (wedge.shortest() - 2) * 2 / 3);
    std::vector<Wave> waves{{0, steady_}};
    for (std::int64_t frequency = 1; frequency <= wedge.window / 2; ++frequency) {
        std::optional<Mode> mode = transfer_.mode({0, spacing * real(frequency)}, most_steps, wedge.fading());
        if (!mode) {
            return std::nullopt;
        }
        if (!mode->right.empty()) {
            budget_.keep(2 * mode->right.size() * sizeof(Complex));
            waves.push_back({frequency, *std::move(mode)});
            continue;
        }
        const double fading = std::clamp((steady_.logarithm - mode->logarithm).real(), 0.0, 0.5);
        const double to_a_peak = (std::sqrt(2 * fading) - std::sqrt(2 * wedge.fading())) / deviation_;
        frequency += static_cast<std::int64_t>(std::clamp(to_a_peak / 2, 0.0, longest_stride) / spacing);
    }
    return waves;
}

Complex Transform::amplitude_of(const Wave& wave, const Wedge& wedge, std::span<const Cell> entries) {
    Complex amplitude;
    for (const auto& [losses, shares] : entries) {
        budget_.spend(cost::lookup + (2 * std::ssize(shares)));
        Complex weight;
        for (const auto& [state, probability] : shares) {
            const Id place = chain_.places[state];
            weight += place == nobody ? 0 : probability * wave.mode.right[place];
        }
        amplitude += weight * power_of(wave, wedge.window, wedge.last_entry - losses[clock_], losses[other_]);
    }
    return amplitude;
}

/// By Parseval's theorem, the errors of the frequencies add in squares. So do the roundings of the duels,
/// which move probability but lose none.
double Transform::error_of(const std::vector<Wave>& waves, const Wedge& wedge, double entering) const {
    double squares = 0;
    for (const auto& [frequency, mode, amplitude] : waves) {
        double size = 0;
        for (const Complex visits : mode.left) {
            size += std::abs(visits) / (1 + mean_);
        }
        size *= std::abs(amplitude) * std::exp(mode.logarithm.real() * real(wedge.shortest() - 1));
        const double defect =
            (full_turn * real(frequency) / real(wedge.window) * mean_) - steady_.logarithm.real();
        squares += 2 * std::pow(size * mode.rounding * (1 + (defect * wedge.longest)), 2);
    }
    double dropped = 0;
    double squared_rounding = 0;
    for (std::size_t place = 0; place < chain_.states.size(); ++place) {
        const double duels = entering * wedge.longest * std::abs(steady_.left[place]);
        dropped += duels * chain_.states[place].duel.dropped;
        squared_rounding += duels * std::pow(chain_.states[place].duel.rounding, 2);
    }
    return (entering * least_error) + dropped + std::sqrt(squares) + std::sqrt(squared_rounding);
}

// Losses only grow, so a cell on an edge has the probability that it would have in a block without edges.
std::vector<Cell> Transform::exits_of(const std::vector<Wave>& waves, const Wedge& wedge) {
    const std::int64_t last_step = block_.end[clock_];
    const std::int64_t most_losses = block_.end[other_];
    const auto fewest =
        static_cast<std::int64_t>(std::clamp(wedge.lower.at(last_step), 0.0, real(most_losses + 1)));
    const auto most = static_cast<std::int64_t>(std::min(wedge.upper.at(last_step), real(most_losses)));
    const std::int64_t cells = wedge.last_exit - wedge.first_exit + std::max<std::int64_t>(most - fewest, 0);
    budget_.foresee(real(cells) * real(std::ssize(waves)) * cost::lookup);
    std::vector<Cell> exits;
    for (std::int64_t step = wedge.first_exit; step <= std::min(wedge.last_exit, last_step - 1); ++step) {
        exits.push_back(cell_at(step, most_losses, waves, wedge));
    }
    for (std::int64_t losses = most; losses >= fewest; --losses) {
        exits.push_back(cell_at(last_step, losses, waves, wedge));
    }
    std::erase_if(exits, [](const Cell& cell) { return cell.shares.empty(); });
    return exits;
}

/// The inverse transform at one cell of an edge. It keeps the states that have just stepped onto that edge.
Cell Transform::cell_at(std::int64_t step, std::int64_t losses, const std::vector<Wave>& waves,
                        const Wedge& wedge) {
    constexpr double noise = 1e-20;
    budget_.spend(std::ssize(waves) * (cost::lookup + (2 * std::ssize(chain_.states))));
    std::vector<double> sums(chain_.states.size());
    for (const Wave& wave : waves) {
        const Complex term = wave.amplitude *
                             power_of(wave, wedge.window, step - wedge.last_entry - 1, -losses) *
                             ((wave.frequency == 0 ? 1 : 2) / real(wedge.window));
        for (std::size_t place = 0; place < sums.size(); ++place) {
            sums[place] +=
                (term.real() * wave.mode.left[place].real()) - (term.imag() * wave.mode.left[place].imag());
        }
    }
    Cell cell;
    cell.losses[clock_] = step;
    cell.losses[other_] = losses;
    for (std::size_t place = 0; place < sums.size(); ++place) {
        const auto came_from_inside = [&](std::size_t side) {
            return cell.losses[side] - chain_.states[place].faints[side] < block_.end[side];
        };
        if (sums[place] > noise && came_from_inside(0) && came_from_inside(1)) {
            cell.shares.push_back({chain_.states[place].carried, sums[place]});
        }
    }
    cell.shares.shrink_to_fit();
    budget_.keep((2 * sizeof cell) + (cell.shares.size() * sizeof(Share)));
    return cell;
}

}  // namespace

std::vector<Cell> cross_by_transform(const Block& block, std::vector<Cell> entries, Duels& duels,
                                     Budget& budget, Crossing& crossing) {
    constexpr std::int64_t thinnest = 16;
    constexpr double fewest_diagonals = 600;
    Losses room{};
    for (const Cell& cell : entries) {
        room = {std::max(room[0], block.end[0] - cell.losses[0]),
                std::max(room[1], block.end[1] - cell.losses[1])};
    }
    const double diagonals = real(room[0] + room[1]);
    if (std::min(room[0], room[1]) < thinnest || diagonals < fewest_diagonals) {
        return entries;
    }
    const std::optional<Chain> chain = Chain::explore(entries, block.reserves, duels, budget);
    if (!chain) {
        return entries;
    }
    // Some fifty modes are to be found, so a sweep is better if one takes more than this.
    const double work_of_a_sweep = diagonals * real(chain->moves) * (cost::step + std::sqrt(diagonals));
    const double most_work = std::min(work_of_a_sweep, Budget::full_work) / 200;
    for (const std::size_t clock : {chain->slower, 1 - chain->slower}) {
        if (Transform transform(block, *chain, clock, budget); transform.measure(most_work)) {
            std::ranges::stable_sort(entries, {},
                                     [](const Cell& cell) { return cell.losses[0] - cell.losses[1]; });
            std::vector<Cell> rest;
            transform.cross(entries, std::max<std::size_t>(entries.size() / 32, 64), crossing, rest);
            return rest;
        }
    }
    return entries;
}

}  // namespace warcast::odds
