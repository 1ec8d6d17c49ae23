#include <cmath>

#include <boost/math/distributions/binomial.hpp>

#include <warcast/odds/interval.hpp>

namespace warcast::odds {

Interval confidence_interval(double share, std::int64_t trials) {
    using Binomial = boost::math::binomial_distribution<double>;
    constexpr double each_tail = 0.025;
    const auto runs = static_cast<double>(trials);
    const double hits = std::round(share * runs);
    return {Binomial::find_lower_bound_on_p(runs, hits, each_tail),
            Binomial::find_upper_bound_on_p(runs, hits, each_tail)};
}

}  // namespace warcast::odds
