// Rejection sampling: maps are sketched at random, and those that prove to be of the kind are kept.
#pragma once

#include <deque>
#include <set>

#include <warcast/plugin/dice.hpp>

#include "commands/classroom/generate_work.hpp"

namespace warcast::service {

/// Gives different maps of one kind, in an order that depends on the seed alone. Any map that has an answer
/// will do for `telling`. The environment must outlive it.
class MapSearch {
public:
    MapSearch(SketchBrief brief, std::uint64_t seed, const Environment& environment)
        : brief_(std::move(brief)),
          environment_(environment),
          seeds_(seed ^ (static_cast<std::uint64_t>(brief_.kind) << 56U)) {}

    /// So many more. Throws InputError, with the reason, after long without finding one.
    std::vector<ExamMap> take(std::size_t count);

    /// For the maps sketched from now on. An empty name is none.
    void feature(const std::string& race) { brief_.featured = race; }

private:
    void try_a_batch(double done);
    [[nodiscard]] Message obstacle() const;

    SketchBrief brief_;
    const Environment& environment_;
    SeededDice seeds_;  // differ by kind, or else one exam's villages would be another's
    std::set<std::string> seen_;
    std::deque<ExamMap> found_;

    // Since the last find. A sketch with no outcome rolled, or went on too long.
    std::int64_t effort_ = 0;
    std::multiset<std::optional<Outcome>> outcomes_;
};

/// Whether a race rolls on a few maps of its own. A rarer roll only rules out the maps where it happens.
bool rolls_on_the_march(const std::string& race, const Rules& rules, const Roster& roster);

}  // namespace warcast::service
