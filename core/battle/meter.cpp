#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/battle/meter.hpp>

namespace warcast {

void Meter::check() {
    if (used_ > limit_) {
        throw LimitError(msg(
            "the fighting never repeats itself, and passes the limit of {} turns played one by one", limit_));
    }
    constexpr std::int64_t interval = 1 << 18;
    next_check_ = std::min(used_ + interval, limit_);
    if (progress_) {
        progress_("Playing turn by turn, up to the limit",
                  static_cast<double>(used_) / static_cast<double>(limit_));
    }
}

}  // namespace warcast
