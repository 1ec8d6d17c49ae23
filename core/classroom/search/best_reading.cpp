#include <algorithm>
#include <cmath>
#include <set>

#include <warcast/classroom/search/best_reading.hpp>

namespace warcast::classroom {
namespace {

/// The search may play this many turns for each answer. A student with few answers still gets the budget of
/// `budgeted_answers`.
constexpr std::int64_t turns_an_answer = 500'000;
constexpr std::int64_t budgeted_answers = 40;

/// A change is abandoned, without trying the remaining maps, once its loss exceeds the current reading's by
/// this much.
constexpr double hopeless_lag = 8;

/// The loss is 0 for the exact answer, and grows with the distance from it. Days and battles add to it
/// separately, so that the search can get either right before the other.
double loss_of(const Trial& trial, const GivenAnswer& given) {
    constexpr double any_miss = 1;
    constexpr double wrong_days = 3;
    constexpr double worst = 8;
    if (explains(trial, given)) {
        return 0;
    }
    if (!trial.answer) {
        return worst + wrong_days;
    }
    const double days = given.days && given.days != trial.route_days ? wrong_days : 0;
    const bool wrong_outcome = !given.admits(trial.answer->outcome);
    if (wrong_outcome && (given.outcome == Outcome::unreachable || !trial.answer->days)) {
        return worst + days;
    }
    const std::int64_t claimed = given.survivors.value_or(wrong_outcome ? 0 : trial.answer->survivors);
    const double gap =
        std::abs(static_cast<double>(claimed - trial.answer->survivors)) + (wrong_outcome ? 4 : 0);
    return days + (gap == 0 ? 0 : std::min(worst, any_miss + std::log2(1 + gap)));
}

std::int64_t work_of(const Trial& trial) {
    return trial.turns + (work_of_a_village * static_cast<std::int64_t>(trial.entered + 1));
}

struct Candidate {
    RuleReading reading;
    std::vector<double> losses = {};  ///< one for each answer
    double loss = 0;
    std::size_t misses = 0;
    std::size_t departures = 0;

    [[nodiscard]] auto rank() const { return std::tie(misses, departures, loss); }
};

class ReadingSearch {
public:
    ReadingSearch(const Readings& readings, const std::vector<Evidence>& evidence, const Progress& progress)
        : readings_(readings), progress_(progress) {
        std::ranges::copy_if(evidence, std::back_inserter(evidence_),
                             [](const Evidence& one) { return !one.given.failed; });
        const std::vector<RuleChoice>& choices = readings.choices();
        for (std::size_t choice = 0; choice < choices.size(); ++choice) {
            for (std::size_t value = 0; !choices[choice].travel && value < choices[choice].values.size();
                 ++value) {
                moves_.push_back({choice, static_cast<std::uint16_t>(value)});
            }
        }
    }

    FoundReading run(const SearchEffort& effort) {
        budget_ = effort.turns.value_or(turns_an_answer *
                                        std::max<std::int64_t>(budgeted_answers, std::ssize(evidence_)));
        best_ = mark(readings_.in_force());
        if (best_.misses == 0) {
            return {best_.reading};
        }
        Candidate nearest = effort.start ? mark(*effort.start) : best_;
        try_travels(nearest);
        nearest = climb(nearest, nearest.loss);
        const bool cut_short = spent();
        for (int restart = 0, idle = 0; idle < patience() && !spent(); ++restart) {
            Candidate summit = climb(mark(kicked(nearest.reading, restart)), nearest.loss);
            idle = summit.loss < nearest.loss ? 0 : idle + 1;
            if (summit.loss <= nearest.loss) {
                nearest = std::move(summit);
            }
        }
        work_ = std::min(work_, budget_ / 2);  // Polishing always gets half of the budget.
        while (polish()) {
        }
        return {best_.reading, cut_short};
    }

private:
    std::size_t random_below(std::size_t count) { return static_cast<std::size_t>(dice_.draw(count) - 1); }

    [[nodiscard]] bool spent() const { return work_ > budget_; }

    /// How many restarts in a row may fail to improve. The more is unexplained, the more there may be to
    /// find.
    [[nodiscard]] int patience() const {
        if (best_.misses == 0) {
            return 0;
        }
        return 5 * best_.misses <= evidence_.size() ? 9 : 45;
    }

    /// Scores the reading on each map in turn, until `hopeless` says to stop. Updates the best reading so
    /// far.
    template <class Hopeless>
    std::optional<Candidate> mark_unless(RuleReading reading, Hopeless hopeless) {
        if (progress_) {
            progress_({}, 0);
        }
        const std::size_t departures = departure_count(reading);
        Candidate candidate{.reading = std::move(reading), .departures = departures};
        candidate.losses.reserve(evidence_.size());
        for (const auto& [map, given] : evidence_) {
            const Trial trial = map->trial(candidate.reading, progress_);
            work_ += counting_ ? work_of(trial) : 0;
            candidate.loss += candidate.losses.emplace_back(loss_of(trial, given));
            candidate.misses += explains(trial, given) ? 0U : 1U;
            if (hopeless(candidate)) {
                return std::nullopt;
            }
        }
        if (candidate.rank() < best_.rank()) {
            best_ = candidate;
        }
        return candidate;
    }

    Candidate mark(RuleReading reading) {
        return mark_unless(std::move(reading), [](const Candidate& /*so_far*/) { return false; }).value();
    }

    /// Moves to the reading if it has less loss.
    bool try_step(Candidate& current, RuleReading reading, double lag) {
        if (spent() || reading == current.reading) {
            return false;
        }
        double rival = 0;
        std::optional<Candidate> next = mark_unless(std::move(reading), [&](const Candidate& so_far) {
            rival += current.losses[so_far.losses.size() - 1];
            return so_far.loss > std::min(current.loss, rival + lag);
        });
        if (!next || next->loss >= current.loss) {
            return false;
        }
        current = std::move(*next);
        return true;
    }

    /// The ways to travel share a few routes, so trying them all is not charged to the budget.
    bool try_travels(Candidate& current) {
        counting_ = false;
        bool moved = false;
        for (const RuleReading& travel : readings_.travel_readings()) {
            moved = try_step(current, readings_.combined(travel, current.reading), current.loss) || moved;
        }
        counting_ = true;
        return moved;
    }

    bool try_singles(Candidate& current) {
        for (std::size_t place = moves_.size(); place > 1; --place) {
            std::swap(moves_[place - 1], moves_[random_below(place)]);
        }
        bool moved = false;
        for (const Departure move : moves_) {
            moved = try_step(current, departing(current.reading, move), hopeless_lag) || moved;
        }
        return moved;
    }

    /// First-improvement hill climbing. The ways to travel are many, so they are tried again only where the
    /// battles have brought the loss below `record`.
    Candidate climb(Candidate current, double record) {
        while (current.misses > 0 && !summits_.contains(current.reading) &&
               (try_singles(current) || (current.loss < record && try_travels(current)))) {
        }
        summits_.insert(current.reading);
        return current;
    }

    /// Perturbs the reading with a few random changes. Every third restart makes enough to be a fresh start.
    RuleReading kicked(RuleReading reading, int restart) {
        const std::size_t changes = restart % 3 == 2 ? moves_.size() : 6;
        for (std::size_t change = 0; change < changes; ++change) {
            reading = departing(reading, moves_[random_below(moves_.size())]);
        }
        return reading;
    }

    /// Tries every single change to the best reading, and every pair, judged by exact answers. Returns
    /// whether the best reading improved.
    bool polish() {
        const Candidate start = best_;
        // A change that mends none of the misses is dropped soonest if they come first.
        std::ranges::stable_partition(evidence_, [&](const Evidence& one) {
            return !explains(one.map->trial(start.reading), one.given);
        });
        const auto consider = [this](RuleReading reading) {
            if (!spent()) {
                mark_unless(std::move(reading),
                            [this](const Candidate& so_far) { return best_.rank() < so_far.rank(); });
            }
        };
        counting_ = false;
        for (const RuleReading& travel : readings_.travel_readings()) {
            consider(readings_.combined(travel, start.reading));
        }
        counting_ = true;
        std::vector<Departure> moves = moves_;
        std::erase_if(moves, [&](Departure move) { return start.reading[move.choice] == move.value; });
        std::ranges::sort(moves);
        for (const Departure move : moves) {
            consider(departing(start.reading, move));
        }
        for (const Departure first : moves) {
            for (const Departure second : moves) {
                if (first.choice < second.choice && best_.reading == start.reading) {
                    consider(departing(departing(start.reading, first), second));
                }
            }
        }
        return best_.reading != start.reading;
    }

    const Readings& readings_;
    const Progress& progress_;
    std::vector<Evidence> evidence_;
    std::vector<Departure> moves_;   // every value of every choice of battle, those in force too
    std::set<RuleReading> summits_;  // the local optima already reached
    SeededDice dice_{1};
    Candidate best_;
    std::int64_t budget_ = 0;
    std::int64_t work_ = 0;
    bool counting_ = true;  // whether trials are charged to the budget
};

}  // namespace

bool explains(const Trial& trial, const GivenAnswer& given) {
    if (!trial.answer) {
        return false;
    }
    const auto& [outcome, survivors, days] = *trial.answer;
    // With no outcome given, the survivors tell a lost march, and programs differ in the days they print
    // then.
    const bool days_matter = given.days && (outcome == Outcome::victory || !given.survivors);
    return given.admits(outcome) && given.survivors.value_or(survivors) == survivors &&
           (!days_matter || given.days == days);
}

FoundReading best_reading(const Readings& readings, const std::vector<Evidence>& evidence,
                          const Progress& progress, const SearchEffort& effort) {
    return ReadingSearch(readings, evidence, progress).run(effort);
}

}  // namespace warcast::classroom
