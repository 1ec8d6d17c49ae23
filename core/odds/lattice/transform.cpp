#include <algorithm>
#include <cmath>
#include <iterator>

#include <warcast/odds/lattice/transform.hpp>
#include <warcast/odds/lattice/waves.hpp>

namespace warcast::odds {
namespace {

/// The eigenvalue to the power of `steps`, times z to the power of `losses`.
Complex power_of(const Wave& wave, std::int64_t window, std::int64_t steps, std::int64_t losses) {
    const double angle = angle_of(wave.frequency * (losses % window) % window, window);
    return std::exp((wave.mode.logarithm * as_double(steps)) + Complex(0, angle));
}

class Transform {
public:
    /// Without `work_of_a_mode`, the transform is used even where a sweep would be quicker.
    Transform(const Block& block, Transfer& transfer, const Trend& trend,
              std::optional<double> work_of_a_mode, Budget& budget)
        : block_(block),
          chain_(transfer.chain()),
          clock_(transfer.clock()),
          other_(1 - clock_),
          transfer_(transfer),
          trend_(trend),
          work_of_a_mode_(work_of_a_mode),
          budget_(budget) {}

    /// Crosses what it can of the entries, and moves the others to `rest`. Entries that lie far apart beside
    /// their distance from an exit are taken in halves.
    void cross(std::span<Cell> entries, std::size_t fewest, Crossing& crossing, std::vector<Cell>& rest);

private:
    bool cross_together(std::span<const Cell> entries, Crossing& crossing);
    [[nodiscard]] bool beats_a_sweep(std::span<const Cell> entries, const Wedge& wedge) const;
    Complex amplitude_of(const Wave& wave, const Wedge& wedge, std::span<const Cell> entries);
    [[nodiscard]] double error_of(const std::vector<Wave>& waves, const Wedge& wedge, double entering) const;
    std::vector<Cell> exits_of(const std::vector<Wave>& waves, const Wedge& wedge);
    Cell cell_at(std::int64_t step, std::int64_t losses, const std::vector<Wave>& waves, const Wedge& wedge);

    const Block& block_;
    const Chain& chain_;
    std::size_t clock_;
    std::size_t other_;
    Transfer& transfer_;
    const Trend& trend_;
    std::optional<double> work_of_a_mode_;
    Budget& budget_;
};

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
    const std::optional<Wedge> wedge = Wedge::of(entries, block_, transfer_, trend_);
    if (!wedge || as_double(wedge->shortest()) < trend_.steady.mixing || !beats_a_sweep(entries, *wedge)) {
        return false;
    }
    std::optional<std::vector<Wave>> waves = lasting_waves(transfer_, trend_, *wedge, budget_);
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

    // Only a stalemate may keep probability from the exits. Any other gap shows that the method has failed.
    const double missing = entering - total_of(exits);
    const bool may_stall =
        std::ranges::any_of(chain_.states, [](const auto& state) { return state.duel.stalemate > 0; });
    const double stalemate = may_stall ? std::max(missing, 0.0) : 0;
    if (!(std::abs(missing - stalemate) <= error)) {
        return false;
    }
    crossing.stalemate += stalemate;
    crossing.error += error;
    crossing.transformed += entering;
    const double noise = error / as_double(std::ssize(exits) + 1);  // a cell below this may be all rounding
    for (Cell& cell : exits) {
        if (const double probability = total_of(cell.shares); probability > noise) {
            crossing.exits.push_back(std::move(cell));
        } else {
            crossing.error += probability;
        }
    }
    return true;
}

bool Transform::beats_a_sweep(std::span<const Cell> entries, const Wedge& wedge) const {
    if (!work_of_a_mode_) {
        return true;
    }
    const double window = as_double(wedge.window);
    const double widest_angle = std::sqrt(2 * depth / as_double(wedge.shortest())) / trend_.deviation;
    const double waves = std::min(widest_angle / angle_of(1, wedge.window), window / 2);
    const double faded = std::min(15 + (4 * trend_.deviation), (window / 2) - waves);
    const double cells = as_double(std::ssize(entries) + wedge.last_exit - wedge.first_exit) + window;
    const double work_of_a_cell = cost::lookup + (2 * as_double(std::ssize(chain_.states)));
    const double band =
        (3 * cost::step * (1 + trend_.mean)) + (window / 2);  // over the diagonals of one step
    // Where the chain barely mixes in time, some frequency is likely to have two modes, and waste the work.
    const double risk = 4 * trend_.steady.mixing > as_double(wedge.shortest()) ? 4 : 1;
    return risk * (((waves + faded) * *work_of_a_mode_) + (waves * cells * work_of_a_cell)) <
           as_double(wedge.longest()) * band * as_double(chain_.moves);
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
/// which move probability but lose none. docs/developers/odds.md explains each term.
double Transform::error_of(const std::vector<Wave>& waves, const Wedge& wedge, double entering) const {
    constexpr double roundings = 16;
    const double steps = as_double(wedge.longest());
    double squares = 0;
    for (const auto& [frequency, mode, amplitude] : waves) {
        double size = 0;
        for (const Complex visits : mode.left) {
            size += modulus(visits) / (1 + trend_.mean);
        }
        size *= modulus(amplitude) * std::exp(mode.logarithm.real() * as_double(wedge.shortest() - 1));
        const double defects =
            (angle_of(frequency, wedge.window) * trend_.mean) - trend_.steady.logarithm.real();
        const double of_eigenvalue =
            roundings * (1 + (steps * ((mode.weights * defects) + mode.differences)));
        squares += 2 * std::pow(size * roundoff * (of_eigenvalue + mode.mixing), 2);
    }
    double dropped = 0;
    for (std::size_t place = 0; place < chain_.states.size(); ++place) {
        const double duels = entering * steps * modulus(trend_.steady.left[place]);
        dropped += duels * chain_.states[place].duel.dropped;
        squares += duels * std::pow(chain_.states[place].duel.rounding, 2);
    }
    const double left_out = 1e-13 + (std::sqrt(as_double(wedge.window)) * std::exp(-depth));
    return (entering * left_out) + dropped + std::sqrt(squares);
}

// Losses only grow, so a cell on an edge has the probability that it would have in a block without edges.
std::vector<Cell> Transform::exits_of(const std::vector<Wave>& waves, const Wedge& wedge) {
    const std::int64_t last_step = block_.end[clock_];
    const std::int64_t most_losses = block_.end[other_];
    const auto fewest =
        static_cast<std::int64_t>(std::clamp(wedge.lower.at(last_step), 0.0, as_double(most_losses + 1)));
    const auto most = static_cast<std::int64_t>(std::min(wedge.upper.at(last_step), as_double(most_losses)));
    const std::int64_t cells = wedge.last_exit - wedge.first_exit + std::max<std::int64_t>(most - fewest, 0);
    budget_.foresee(as_double(cells) * as_double(std::ssize(waves)) * cost::lookup);
    std::vector<Cell> exits;
    for (std::int64_t step = wedge.first_exit; step <= std::min(wedge.last_exit, last_step - 1); ++step) {
        exits.push_back(cell_at(step, most_losses, waves, wedge));
    }
    for (std::int64_t losses = most; losses >= fewest; --losses) {
        exits.push_back(cell_at(last_step, losses, waves, wedge));
    }
    return exits;
}

/// The inverse transform at one cell of an edge. It keeps the states that have just stepped onto that edge.
Cell Transform::cell_at(std::int64_t step, std::int64_t losses, const std::vector<Wave>& waves,
                        const Wedge& wedge) {
    budget_.spend(std::ssize(waves) * (cost::lookup + (2 * std::ssize(chain_.states))));
    std::vector<double> sums(chain_.states.size());
    for (const Wave& wave : waves) {
        const Complex term = wave.amplitude *
                             power_of(wave, wedge.window, step - wedge.last_entry - 1, -losses) *
                             ((wave.frequency == 0 ? 1 : 2) / as_double(wedge.window));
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
        if (sums[place] > negligible && came_from_inside(0) && came_from_inside(1)) {
            cell.shares.push_back({chain_.states[place].carried, sums[place]});
        }
    }
    cell.shares.shrink_to_fit();
    budget_.keep((2 * sizeof cell) + (cell.shares.size() * sizeof(Share)));
    return cell;
}

/// How many units each side can lose inside the block, from the entry that leaves it the most.
Losses room_in(const Block& block, std::span<const Cell> entries) {
    Losses room{};
    for (const Cell& cell : entries) {
        room = {std::max(room[0], block.end[0] - cell.losses[0]),
                std::max(room[1], block.end[1] - cell.losses[1])};
    }
    return room;
}

}  // namespace

std::vector<Cell> cross_by_transform(const Block& block, std::vector<Cell> entries, Duels& duels,
                                     Budget& budget, Crossing& crossing) {
    constexpr std::int64_t thinnest = 16;
    constexpr double fewest_diagonals = 600;
    const bool eager = duels.methods() == Methods::fast;
    const Losses room = room_in(block, entries);
    const double diagonals = as_double(room[0] + room[1]);
    if (std::min(room[0], room[1]) < thinnest || (diagonals < fewest_diagonals && !eager)) {
        return entries;
    }
    const std::optional<Chain> chain = Chain::explore(entries, block.reserves, duels, budget);
    if (!chain) {
        return entries;
    }
    constexpr double modes_to_find = 50;
    const double work_of_a_sweep = diagonals * as_double(chain->moves) * (cost::step + std::sqrt(diagonals));
    const double most_work = std::min(eager ? HUGE_VAL : work_of_a_sweep, Budget::full_work) / modes_to_find;

    // Either side can be the clock. The one that gives the smaller matrix is tried first.
    const std::size_t first = chain->faints[0] <= chain->faints[1] ? 0 : 1;
    for (const std::size_t clock : {first, 1 - first}) {
        Transfer transfer(*chain, clock, budget);
        const std::int64_t spent = budget.spent();
        if (const auto trend = entries.empty() ? std::nullopt : Trend::of(transfer, room[clock], most_work)) {
            const double work_of_a_mode = as_double(budget.spent() - spent) / 2;
            std::ranges::stable_sort(entries, {},
                                     [](const Cell& cell) { return cell.losses[0] - cell.losses[1]; });
            std::vector<Cell> rest;
            Transform(block, transfer, *trend, eager ? std::nullopt : std::optional(work_of_a_mode), budget)
                .cross(entries, std::max<std::size_t>(entries.size() / 32, 64), crossing, rest);
            entries = std::move(rest);
        }
    }
    return entries;
}

}  // namespace warcast::odds
