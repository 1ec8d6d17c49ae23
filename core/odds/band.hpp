#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace warcast::odds {

/// Probabilities by a count, such as our losses, kept only from first() up to end().
class Band {
public:
    [[nodiscard]] bool empty() const { return first_ == end_; }
    [[nodiscard]] std::int64_t first() const { return first_; }
    [[nodiscard]] std::int64_t end() const { return end_; }

    /// The bytes allocated since the last call.
    std::size_t new_bytes() {
        return (cells_.capacity() - std::exchange(counted_cells_, cells_.capacity())) * sizeof(double);
    }

    [[nodiscard]] std::span<const double> part(std::int64_t first, std::int64_t end) const {
        return {cells_.data() + (first - first_) + skipped_, static_cast<std::size_t>(end - first)};
    }

    /// 0 outside the band.
    [[nodiscard]] double at(std::int64_t place) const {
        return place >= first_ && place < end_ ? part(place, end_).front() : 0;
    }

    void add(std::int64_t place, double probability) { add(place, {&probability, 1}, 1); }

    /// Adds `factor` times each value, from `first` up. Nearly all of a long sweep's time is spent here.
    void add(std::int64_t first, std::span<const double> values, double factor) {
        if (const std::int64_t end = first + std::ssize(values); first < first_ || end > end_) [[unlikely]] {
            widen(first, end);
        }
        add_scaled(cells_.data() + (first - first_), values.data(), values.size(), factor);
    }

    /// Cuts up to `allowance` off each end, and returns what it cut. Nothing may be added until clear().
    double trim(double allowance) {
        double low = 0;
        for (; !empty() && low + part(first_, end_).front() <= allowance; ++first_, ++skipped_) {
            low += part(first_, end_).front();
        }
        double high = 0;
        for (; !empty() && high + part(first_, end_).back() <= allowance; --end_) {
            high += part(first_, end_).back();
        }
        return low + high;
    }

    /// Sets every cell that is above 0 to 1.
    void saturate() {
        for (double& cell : cells_) {
            cell = cell > 0 ? 1 : 0;
        }
    }

    void clear() {
        cells_.clear();
        first_ = end_ = skipped_ = 0;
    }

private:
    /// It works in blocks of a fixed size, which compilers vectorise at -O2.
    static void add_scaled(double* __restrict to, const double* __restrict from, std::size_t count,
                           double factor) {
        constexpr std::size_t block = 8;
        for (; count >= block; count -= block, to += block, from += block) {
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < block; ++lane) {
                to[lane] += factor * from[lane];
            }
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            to[lane] += factor * from[lane];
        }
    }

    [[gnu::noinline]] void widen(std::int64_t first, std::int64_t end) {
        constexpr std::int64_t margin = 2;
        if (empty()) {
            first_ = end_ = first - margin;
        }
        if (first < first_) {
            cells_.insert(cells_.begin(), static_cast<std::size_t>(first_ - first + margin), 0);
            first_ = first - margin;
        }
        if (end > end_) {
            end_ = end + margin;
            cells_.resize(static_cast<std::size_t>(end_ - first_));
        }
    }

    std::vector<double> cells_;
    std::size_t counted_cells_ = 0;
    std::int64_t first_ = 0;
    std::int64_t end_ = 0;
    std::int64_t skipped_ = 0;  // cells before first_, which trim() has cut
};

}  // namespace warcast::odds
