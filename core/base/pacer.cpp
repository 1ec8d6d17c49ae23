#include <algorithm>
#include <chrono>

#include <warcast/base/pacer.hpp>

namespace warcast {

bool Pacer::look() {
    constexpr std::int64_t slow_stride = 1'000;
    constexpr std::int64_t between_reports = 10'000;
    const auto uptime = std::chrono::steady_clock::now().time_since_epoch();
    const std::int64_t now = std::chrono::duration_cast<std::chrono::microseconds>(uptime).count();

    stride_ = now - last_look_ > slow_stride ? 1 : std::min(8 * stride_, longest_stride_);
    last_look_ = now;
    if (now < next_report_) {
        return false;
    }
    next_report_ = now + between_reports;
    return true;
}

}  // namespace warcast
