#include <algorithm>
#include <cmath>
#include <map>

#include <warcast/base/error.hpp>
#include <warcast/odds/sample.hpp>

namespace warcast::odds {
namespace {

/// Enough to know any chance to within half a point.
constexpr std::int64_t most_trials = 40'000;

/// No trial starts after so many turns, and the one under way may run to the limit.
constexpr std::int64_t sample_turns = 10'000'000;
constexpr std::int64_t sample_turn_limit = 2 * sample_turns;

class Tally {
public:
    explicit Tally(const Route& stops) {
        for (const VillageIndex village : stops) {
            sums_.stops.push_back({village, 0});
        }
    }

    void add(const Ending& ending) {
        ++trials_;
        if (ending.outcome == Outcome::victory) {
            ++sums_.win;
            ++victories_[ending.survivors];
            sums_.expected_survivors += static_cast<double>(ending.survivors);
        } else if (ending.outcome == Outcome::defeat) {
            sums_.expected_enemy_survivors += static_cast<double>(ending.enemy_survivors);
        } else if (ending.outcome == Outcome::stalemate) {
            ++sums_.stalemate;
        }
        for (std::size_t stop = 0; stop < ending.stops_passed; ++stop) {
            ++sums_.stops[stop].through;
        }
    }

    [[nodiscard]] Odds means() const {
        Odds means = sums_;
        means.win /= trials_;
        means.stalemate /= trials_;
        means.expected_survivors /= trials_;
        means.expected_enemy_survivors /= trials_;
        for (const auto& [survivors, times] : victories_) {
            means.distribution.push_back({survivors, times / trials_});
        }
        for (Odds::Through& stop : means.stops) {
            stop.through /= trials_;
        }
        return means;
    }

    /// Of the Agresti-Coull interval, which keeps a width when every trial ends alike.
    [[nodiscard]] double half_width() const {
        constexpr double z = 1.96;
        const double trials = trials_ + (z * z);
        const double share = (sums_.win + (z * z / 2)) / trials;
        return z * std::sqrt(share * (1 - share) / trials);
    }

private:
    Odds sums_;
    std::map<std::int64_t, double> victories_;
    double trials_ = 0;
};

}  // namespace

std::optional<Odds> certain_odds(const Trial& trial, const Progress& progress) {
    Tally tally(trial.stops);
    Meter meter(limits::turns, progress);
    try {
        tally.add(trial.play(meter, nullptr));
    } catch (const NeedsDice&) {
        return std::nullopt;
    }
    return tally.means();
}

Odds sampled_odds(const Trial& trial, const Progress& progress) {
    std::int64_t trials = 0;
    const auto report = [&](std::int64_t turns) {
        if (progress) {
            const double done = std::max(static_cast<double>(trials) / most_trials,
                                         static_cast<double>(turns) / sample_turns);
            progress(translatable("Sampling the odds"), std::min(done, 1.0));
        }
    };
    Meter meter(sample_turn_limit, [&](std::string_view /*task*/, double /*done*/) { report(meter.used()); });
    SeededDice dice(1);
    Tally tally(trial.stops);
    for (; trials < most_trials && meter.used() < sample_turns; ++trials) {
        try {
            tally.add(trial.play(meter, &dice));
        } catch (const LimitError&) {
            if (meter.used() < sample_turn_limit) {
                throw;
            }
            throw LimitError(
                msg("the armies are too large for odds: even a sample passes the limit of {} turns",
                    sample_turn_limit));
        }
        meter.charge(static_cast<std::int64_t>(trial.stops.size()));
        report(meter.used());
    }
    Odds sampled = tally.means();
    sampled.method = OddsMethod::sampled;
    sampled.error = tally.half_width();
    sampled.uses_chance = true;
    sampled.trials = trials;
    return sampled;
}

}  // namespace warcast::odds
