// What a sample says of a chance.
#pragma once

#include <cstdint>

namespace warcast::odds {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Clopper and Pearson's, for what happened in that share of so many trials. It holds the true chance at
/// least 95 times in 100, provided that the number of trials did not depend on how they ended.
Interval confidence_interval(double share, std::int64_t trials);

}  // namespace warcast::odds
