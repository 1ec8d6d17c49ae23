#include <algorithm>
#include <map>

#include <warcast/base/error.hpp>
#include <warcast/odds/interval.hpp>
#include <warcast/odds/sample.hpp>

namespace warcast::odds {
namespace {

/// This many trials are enough to know any chance to within half a point.
constexpr std::int64_t most_trials = 40'000;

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

private:
    Odds sums_;
    std::map<std::int64_t, double> victories_;
    double trials_ = 0;
};

class CountedDice final : public Dice {
public:
    explicit CountedDice(std::uint64_t seed) : dice_(seed) {}

    /// Each die of a handful counts.
    [[nodiscard]] double thrown() const { return static_cast<double>(dice_.rolls()); }

private:
    std::int64_t draw_roll(std::int64_t sides) override { return dice_.roll(sides); }

    SeededDice dice_;
};

Ending play_once(const Trial& trial, Meter& meter, Dice& dice) {
    const Ending ending = trial.play(meter, &dice);
    meter.charge(static_cast<std::int64_t>(trial.stops.size()));
    return ending;
}

/// How many trials fit in the turns, judged by a pilot sample that is then thrown away. To stop the real one
/// when the turns run out would favour whichever outcome takes longer.
std::int64_t sample_size(const Trial& trial, const Progress& progress, const SampleOptions& options) {
    constexpr std::int64_t pilot_share = 32;
    const std::int64_t limit = 2 * options.turns;
    Meter meter(limit, progress);
    CountedDice dice(~options.seed);
    const auto turns = static_cast<std::int64_t>(static_cast<double>(options.turns) * options.effort);
    const auto used = [&] {
        return std::max(meter.used(), static_cast<std::int64_t>(dice.thrown() * options.turns_per_die));
    };
    std::int64_t trials = 0;
    try {
        for (; trials < most_trials / pilot_share && used() <= turns / pilot_share; ++trials) {
            play_once(trial, meter, dice);
        }
    } catch (const LimitError&) {
        if (meter.used() < limit) {
            throw;
        }
        throw LimitError(
            msg("the armies are too large for odds: even a sample passes the limit of {} turns", limit));
    }
    return std::min(1 + (turns * trials / std::max<std::int64_t>(used(), 1)), most_trials);
}

}  // namespace

std::optional<Odds> certain_odds(const Trial& trial, const Progress& progress) {
    Tally tally(trial.stops);
    Meter meter(limits::turns, progress);
    try {
        tally.add(trial.play(meter, nullptr));
    } catch (const NeedsDice&) {
        return std::nullopt;
    }
    Odds certain = tally.means();
    certain.possible = {certain.win > 0, certain.win + certain.stalemate == 0, certain.stalemate > 0};
    certain.possible_survivors.emplace();
    for (const Odds::Survivors& only : certain.distribution) {
        certain.possible_survivors->push_back(only.survivors);
    }
    bool arrives = true;
    for (const Odds::Through& stop : certain.stops) {
        const bool passes = stop.through > 0;
        certain.possible_at_stops.push_back(arrives && !passes ? certain.possible
                                                               : Odds::Possible{passes, false, false});
        arrives = passes;
    }
    return certain;
}

Odds sampled_odds(const Trial& trial, const Progress& progress, const SampleOptions& options) {
    double done = 0;
    const Progress report = [&](std::string_view /*task*/, double /*done*/) {
        if (progress) {
            progress(translatable("Sampling the odds"), done);
        }
    };
    const std::int64_t trials = sample_size(trial, report, options);
    Meter meter(limits::turns, report);
    SeededDice dice(options.seed);
    Tally tally(trial.stops);
    for (std::int64_t played = 0; played < trials; ++played) {
        done = static_cast<double>(played) / static_cast<double>(trials);
        tally.add(play_once(trial, meter, dice));
    }
    Odds sampled = tally.means();
    const auto [low, high] = confidence_interval(sampled.win, trials);
    sampled.method = OddsMethod::sampled;
    sampled.error = std::max(sampled.win - low, high - sampled.win);
    sampled.uses_chance = true;
    sampled.trials = trials;
    return sampled;
}

}  // namespace warcast::odds
