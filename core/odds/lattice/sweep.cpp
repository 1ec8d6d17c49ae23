#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include <warcast/odds/lattice/sweep.hpp>

namespace warcast::odds {
namespace {

/// The probability that one diagonal may drop. Millions of diagonals then stay within most_error.
constexpr double diagonal_error = 1e-16;

/// After this many diagonals, the cost of the latest is a fair lower bound on the cost of each one to come.
constexpr std::int64_t diagonals_before_forecast = 1'000;

std::int64_t diagonal_of(const Cell& cell) { return cell.losses[0] + cell.losses[1]; }

}  // namespace

void Sweep::cross(const Block& block, std::vector<Cell> entries, Crossing& crossing) {
    std::ranges::for_each(diagonals_, &Diagonal::clear);  // OverBudget may have cut the last crossing short
    exits_.clear();
    block_ = block;
    stalemate_ = dropped_ = squared_rounding_ = 0;
    std::ranges::stable_sort(entries, {}, diagonal_of);
    const auto under_way = [this] { return !diagonal(0).in_use.empty() || !diagonal(1).in_use.empty(); };
    for (auto entry = entries.begin(); under_way() || entry != entries.end(); ++faints_) {
        if (!under_way()) {
            faints_ = diagonal_of(*entry);
        }
        for (; entry != entries.end() && diagonal_of(*entry) == faints_; ++entry) {
            for (const auto& [state, probability] : entry->shares) {
                band_of(diagonal(0), state).add(entry->losses[0], probability);
            }
        }
        sweep_diagonal();
        const Losses& last = entries.back().losses;
        const std::int64_t swept = faints_ - diagonal_of(entries.back());
        if (swept > 0 && swept % diagonals_before_forecast == 0) {
            const std::int64_t left = std::min(block.end[0] - last[0], block.end[1] - last[1]) - swept;
            budget_.foresee(static_cast<double>(diagonal_work_) * static_cast<double>(left));
        }
    }
    crossing.stalemate += stalemate_;
    if (duels_.measure() == Measure::chance) {
        const double unaccounted = total_of(entries) - total_of(exits_) - stalemate_ - dropped_;
        crossing.error += dropped_ + std::abs(unaccounted) + std::sqrt(squared_rounding_);
    }
    std::ranges::move(exits_, std::back_inserter(crossing.exits));
}

void Sweep::Diagonal::clear() {
    for (const Id state : in_use) {
        bands[state].clear();
    }
    in_use.clear();
}

Sweep::Diagonal& Sweep::diagonal(std::int64_t ahead) {
    return diagonals_[static_cast<std::size_t>((faints_ + ahead) % std::ssize(diagonals_))];
}

Band& Sweep::band_of(Diagonal& diagonal, Id state) {
    if (state >= diagonal.bands.size()) {
        diagonal.bands.resize(std::size_t{state} + 1);
    }
    Band& band = diagonal.bands[state];
    if (band.empty()) {
        diagonal.in_use.push_back(state);
    }
    return band;
}

void Sweep::sweep_diagonal() {
    Diagonal& present = diagonal(0);
    const double allowance = diagonal_error / static_cast<double>(2 * present.in_use.size());
    diagonal_work_ = 0;
    std::int64_t first = block_.end[0];
    std::int64_t end = 0;
    for (const Id state : present.in_use) {
        Band& band = present.bands[state];
        budget_.keep(band.new_bytes());
        diagonal_work_ += cost::step + band.end() - band.first();
        if (duels_.measure() == Measure::possibility) {
            band.saturate();
        }
        dropped_ += band.trim(allowance);
        if (!band.empty()) {
            first = std::min(first, band.first());
            end = std::max(end, band.end());
        }
    }
    // Only the first cell and the last can lie on an edge of the block.
    const auto exit_at = [this](std::int64_t our_losses) {
        exits_.push_back({{our_losses, faints_ - our_losses}, shares_at(our_losses)});
    };
    if (first < end && faints_ - first == block_.end[1]) {
        exit_at(first++);
    }
    if (first < end && end - 1 == block_.end[0]) {
        exit_at(--end);
    }
    if (first < end && duels_.better_pooled(present.in_use, block_.reserves, end - first)) {
        fight_by_cell(first, end);
    } else {
        fight_by_state(first, end);
    }
    present.clear();
    budget_.spend(diagonal_work_);
}

std::vector<Share> Sweep::shares_at(std::int64_t our_losses) {
    std::vector<Share> shares;
    const Diagonal& present = diagonal(0);
    for (const Id state : present.in_use) {
        if (const double probability = present.bands[state].at(our_losses); probability > 0) {
            shares.push_back({state, probability});
        }
    }
    return shares;
}

void Sweep::fight_by_state(std::int64_t first, std::int64_t end) {
    const Diagonal& present = diagonal(0);
    for (const Id state : present.in_use) {
        const Band& band = present.bands[state];
        const std::int64_t from = std::max(first, band.first());
        if (const std::int64_t to = std::min(end, band.end()); from < to) {
            follow(duels_.after(state, block_.reserves), from, band.part(from, to));
        }
    }
}

void Sweep::fight_by_cell(std::int64_t first, std::int64_t end) {
    for (std::int64_t our_losses = first; our_losses < end; ++our_losses) {
        std::vector<Share> shares = shares_at(our_losses);
        const double probability = total_of(shares);
        for (Share& share : shares) {
            share.probability /= probability;
        }
        if (!shares.empty()) {
            follow(duels_.after_all(std::move(shares), block_.reserves), our_losses, {&probability, 1});
        }
    }
}

/// Sends the probabilities of neighbouring cells, from `first` up, through a duel.
void Sweep::follow(const Duel& duel, std::int64_t first, std::span<const double> part) {
    const double probability = std::reduce(part.begin(), part.end());
    const double rounding = duel.rounding + (roundoff * static_cast<double>(duel.ends.size() + 2));
    stalemate_ += probability * duel.stalemate;
    dropped_ += probability * duel.dropped;
    squared_rounding_ += probability * rounding * rounding;
    diagonal_work_ += (4 * cost::step) + (std::ssize(duel.ends) * (cost::step + std::ssize(part)));
    const std::array ahead{&diagonal(1), &diagonal(2)};
    for (const Share& end : duel.ends) {
        const auto [ours, theirs] = duels_.faints(end.state);
        band_of(*ahead[static_cast<std::size_t>(ours & theirs)], end.state)
            .add(first + ours, part, end.probability);
    }
}

}  // namespace warcast::odds
