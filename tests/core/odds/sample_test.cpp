#include <gtest/gtest.h>

#include <warcast/odds/interval.hpp>
#include <warcast/odds/sample.hpp>

namespace warcast::odds {
namespace {

TEST(ConfidenceInterval, IsClopperAndPearsons) {
    EXPECT_NEAR(confidence_interval(1, 11).low, 0.715086, 1e-6);
    EXPECT_EQ(confidence_interval(1, 11).high, 1);
    EXPECT_NEAR(confidence_interval(0, 1).high, 0.975, 1e-12);
    EXPECT_NEAR(confidence_interval(0.5, 10).low, 0.187086, 1e-6);
}

/// Wins so many times in 100, and takes so many turns to win and to lose.
struct Coin {
    std::int64_t percent = 0;
    std::int64_t turns_to_win = 0;
    std::int64_t turns_to_lose = 0;

    Ending operator()(Meter& meter, Dice* dice) const {
        const bool wins = dice->chance(percent, 100);
        meter.charge(wins ? turns_to_win : turns_to_lose);
        return {wins ? Outcome::victory : Outcome::defeat};
    }
};

TEST(SampledOdds, HoldTheTruth95TimesIn100AndFavourNoOutcome) {
    constexpr std::uint64_t samples = 400;
    for (const Coin coin : {Coin{50, 150, 150}, Coin{80, 10, 10}, Coin{2, 5, 5}, Coin{97, 3, 3},
                            Coin{50, 100, 5}, Coin{70, 5, 100}}) {
        const double truth = static_cast<double>(coin.percent) / 100;
        double held = 0;
        double sum = 0;
        for (std::uint64_t seed = 1; seed <= samples; ++seed) {
            const Odds found = sampled_odds({coin, {}}, {}, {.turns = 100, .seed = seed});
            const auto [low, high] = confidence_interval(found.win, found.trials);
            ASSERT_GE(found.error, std::max(found.win - low, high - found.win));
            held += low <= truth && truth <= high ? 1 : 0;
            sum += found.win;
        }
        EXPECT_GE(held / samples, 0.95) << truth;
        EXPECT_NEAR(sum / samples, truth, 0.06) << truth;
    }
}

}  // namespace
}  // namespace warcast::odds
