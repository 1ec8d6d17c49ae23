#include <algorithm>
#include <cmath>
#include <numeric>

#include <warcast/balance/sweep.hpp>

namespace warcast {
namespace {

constexpr std::int64_t values_at_first = 100;
constexpr std::int64_t values_in_a_gap = 20;

/// The values include both ends.
std::vector<std::int64_t> evenly_spaced(std::int64_t from, std::int64_t to, std::int64_t at_most) {
    const std::int64_t steps = std::min(to - from, at_most - 1);
    std::vector<std::int64_t> values{from};
    for (std::int64_t step = 1; step <= steps; ++step) {
        values.push_back(from + ((((to - from) * step) + (steps / 2)) / steps));
    }
    return values;
}

const SweepPoint& nearest_zero(const Sweep& sweep, const std::function<double(const SweepPoint&)>& figure) {
    // Exact odds have at most this error, so a smaller difference is a tie.
    constexpr double rounding = 1e-9;
    const auto size = [&figure](const SweepPoint& point) { return std::abs(figure(point)); };
    const double least = size(*std::ranges::min_element(sweep, {}, size));
    return *std::ranges::find_if(sweep,
                                 [&](const SweepPoint& point) { return size(point) <= least + rounding; });
}

double worst_edge(const SweepPoint& point) {
    return std::abs(std::ranges::max(point.edges, {}, [](double edge) { return std::abs(edge); }));
}

/// Gives untried values beside the best point, and in the first gap where the edge changes sign. Blows are
/// whole, so the curve is a staircase, and that gap may be far from the best point.
std::vector<std::int64_t> values_to_try_next(const Sweep& sweep) {
    const SweepPoint* best = &most_even(sweep);
    const auto crossing = std::ranges::adjacent_find(
        sweep, [](const SweepPoint& a, const SweepPoint& b) { return a.edge() * b.edge() < 0; });
    std::vector<std::int64_t> values;
    for (auto low = sweep.begin(), high = low + 1; high != sweep.end(); ++low, ++high) {
        if (&*low == best || &*high == best || low == crossing) {
            const std::vector<std::int64_t> spaced = evenly_spaced(low->value, high->value, values_in_a_gap);
            values.insert(values.end(), spaced.begin() + 1, spaced.end() - 1);
        }
    }
    return values;
}

}  // namespace

double SweepPoint::edge() const {
    return std::accumulate(edges.begin(), edges.end(), 0.0) / static_cast<double>(edges.size());
}

Sweep sweep_between(std::int64_t from, std::int64_t to, const Measure& measure) {
    Sweep sweep;
    for (std::vector<std::int64_t> values = evenly_spaced(from, to, values_at_first); !values.empty();
         values = values_to_try_next(sweep)) {
        std::ranges::move(measure(values), std::back_inserter(sweep));
        std::ranges::sort(sweep, {}, &SweepPoint::value);
    }
    return sweep;
}

const SweepPoint& most_even(const Sweep& sweep) { return nearest_zero(sweep, &SweepPoint::edge); }

const SweepPoint& most_even_against(const Sweep& sweep, std::size_t opponent) {
    return nearest_zero(sweep, [opponent](const SweepPoint& point) { return point.edges[opponent]; });
}

std::optional<std::int64_t> even_against_all(const Sweep& sweep) {
    const SweepPoint& best = nearest_zero(sweep, worst_edge);
    return worst_edge(best) <= even_enough ? std::optional(best.value) : std::nullopt;
}

}  // namespace warcast
