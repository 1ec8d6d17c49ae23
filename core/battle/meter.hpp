#pragma once

#include <cstdint>

#include <warcast/base/limits.hpp>
#include <warcast/base/pacer.hpp>
#include <warcast/base/progress.hpp>

namespace warcast {

/// Counts the turns that a command plays one by one, over all of its battles.
class Meter {
public:
    explicit Meter(std::int64_t limit = limits::turns, Progress progress = {})
        : limit_(limit), progress_(std::move(progress)) {}

    /// Throws LimitError once the count passes the limit.
    void charge(std::int64_t turns = 1) {
        used_ += turns;
        if (used_ > next_check_) [[unlikely]] {
            check();
        }
    }

    [[nodiscard]] std::int64_t used() const { return used_; }

private:
    void check();

    std::int64_t limit_;
    Progress progress_;
    std::int64_t used_ = 0;
    std::int64_t next_check_ = 0;
    Pacer pacer_{256};
};

}  // namespace warcast
