#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include <warcast/base/error.hpp>
#include <warcast/base/pacer.hpp>
#include <warcast/base/progress.hpp>

namespace warcast::graph {

/// Counts work, not time, so that a search ends at the same point on every machine.
///
/// It allows so many labels to be settled, and for each of them `ticks_per_label` of all other work. A tick
/// stands for about 50 ns, or for 4 bytes that stay in use, so the budget bounds both time and memory.
class Budget {
public:
    static constexpr std::int64_t ticks_per_label = 80;

    /// `progress` may throw, to stop the work.
    explicit Budget(std::int64_t labels, Progress progress = {})
        : total_(std::min(labels, most_labels)), limit_(total_), progress_(std::move(progress)) {}

    /// settle_label and charge throw LimitError when the budget, or the share of it in use, is spent.
    void settle_label() {
        if (labels_ >= limit_) {
            give_up();
        }
        ++labels_;
    }

    void charge(std::int64_t ticks) {
        ticks_ += ticks;
        if (ticks_ > next_check_) [[unlikely]] {
            check();
        }
    }

    /// Runs `work` on at most `labels` of what is left. Returns false if a LimitError ended it. Attempts
    /// nest.
    template <class Work>
    bool attempt(std::int64_t labels, Work work) {
        const std::int64_t outer_limit = std::exchange(limit_, used() + std::min(labels, left()));
        next_check_ = std::min(next_check_, limit_ * ticks_per_label);
        bool finished = true;
        try {
            work();
        } catch (const LimitError&) {
            finished = false;
        }
        limit_ = outer_limit;
        return finished;
    }

    /// Names the work to come, for the progress. The text must outlive it.
    void announce(std::string_view task) {
        context_ = task;
        report();
    }

    /// Reports progress during work that takes long between charges.
    void report() const {
        if (progress_) {
            progress_(context_,
                      static_cast<double>(used()) / static_cast<double>(std::max<std::int64_t>(total_, 1)));
        }
    }

    [[nodiscard]] std::int64_t used() const {
        return std::min(limit_, std::max(labels_, ticks_ / ticks_per_label));
    }
    [[nodiscard]] std::int64_t left() const { return limit_ - used(); }
    [[nodiscard]] std::int64_t ticks_left() const { return (limit_ * ticks_per_label) - ticks_; }

private:
    /// Everything that a search numbers costs 8 ticks or more, so this limit keeps the numbers within 32
    /// bits.
    static constexpr std::int64_t most_labels = 400'000'000;

    [[noreturn]] static void give_up() {
        throw LimitError(msg("the search has reached the limit of its budget"));
    }

    void check() {
        if (ticks_left() < 0) {
            give_up();
        }
        if (pacer_.look()) {
            report();
        }
        next_check_ = ticks_ + std::min(pacer_.stride(), ticks_left());
    }

    std::int64_t total_;
    std::int64_t limit_;
    Progress progress_;
    std::string_view context_;
    std::int64_t labels_ = 0;
    std::int64_t ticks_ = 0;
    std::int64_t next_check_ = 0;
    Pacer pacer_{4'096};
};

}  // namespace warcast::graph
