#pragma once

#include <cstdint>

namespace warcast {

/// Paces a loop's reports of progress by the clock. A look at the clock costs more than a quick step, so the
/// loop looks only once in a stride of steps, which grows while they are quick and shrinks when they are
/// slow.
class Pacer {
public:
    /// The longest stride bounds the wait when quick steps turn slow.
    explicit Pacer(std::int64_t longest_stride) : longest_stride_(longest_stride) {}

    /// Reads the clock, and says whether a report is due. The first always is.
    bool look();

    /// The steps to take before the next look.
    [[nodiscard]] std::int64_t stride() const { return stride_; }

private:
    std::int64_t longest_stride_;
    std::int64_t stride_ = 1;
    std::int64_t last_look_ = 0;  // in microseconds, as is the next: <chrono> is slow to compile
    std::int64_t next_report_ = 0;
};

}  // namespace warcast
