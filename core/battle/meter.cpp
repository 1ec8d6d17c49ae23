#include <algorithm>

#include <warcast/base/error.hpp>
#include <warcast/battle/meter.hpp>

namespace warcast {

void Meter::check() {
    if (used_ > limit_) {
        throw LimitError(msg(
            "the fighting never repeats itself, and passes the limit of {} turns played one by one", limit_));
    }
    if (progress_ && pacer_.look()) {
        progress_("Playing turn by turn, up to the limit",
                  static_cast<double>(used_) / static_cast<double>(limit_));
    }
    next_check_ = progress_ ? std::min(used_ + pacer_.stride() - 1, limit_) : limit_;
}

}  // namespace warcast
