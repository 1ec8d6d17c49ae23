// Rejection sampling: maps are sketched at random, and those that prove to be of the kind are kept.
#pragma once

#include <deque>
#include <set>

#include <warcast/classroom/generate/generate.hpp>
#include <warcast/plugin/dice.hpp>

namespace warcast::classroom {

/// Gives different maps of one kind, in an order that depends on the seed alone. Any map that has an answer
/// will do for `telling`. The roster and the workers must outlive it.
class MapSampler {
public:
    MapSampler(MapBrief brief, std::uint64_t seed, const Roster& roster, const Workers& workers)
        : brief_(std::move(brief)),
          roster_(roster),
          workers_(workers),
          seeds_(seed ^ (static_cast<std::uint64_t>(brief_.kind) << 56U)) {}

    /// Makes `count` more maps. Throws InputError, with the reason, if too long passes without a find.
    std::vector<ExamMap> take(std::size_t count);

    /// Features a race in the maps that are sketched from now on. An empty name features no race.
    void feature(const std::string& race) { brief_.featured = race; }

private:
    void try_a_batch(double done);
    [[nodiscard]] Message obstacle() const;

    MapBrief brief_;
    const Roster& roster_;
    const Workers& workers_;
    SeededDice seeds_;  // they depend on the kind too, so that exams of two kinds share no villages
    std::set<std::string> seen_;
    std::deque<ExamMap> found_;

    // The work done and the outcomes met since the last find. A march that rolled or ran too long has none.
    std::int64_t effort_ = 0;
    std::multiset<std::optional<Outcome>> outcomes_;
};

/// Whether a race rolls on a few maps of its own. A rarer roll only rules out the maps where it happens.
bool rolls_on_the_march(const std::string& race, const Rules& rules, const Roster& roster);

}  // namespace warcast::classroom
