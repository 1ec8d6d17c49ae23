// Finds where a battle repeats itself, in constant memory.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include <warcast/battle/fighting.hpp>

namespace warcast {

/// The last `turns` turns will happen `repeat.times` more times.
struct Cycle {
    std::int64_t turns = 0;
    event::Repeat repeat;
};

/// Brent's method: it keeps one earlier moment, and replaces it after 1, 2, 4, 8... looks.
class CycleFinder {
public:
    std::optional<Cycle> look(const Fighting<Army>& now) {
        const bool comparable = kept_ && kept_->rolls == rolls(now) && kept_->ours.same_supply(now.ours) &&
                                kept_->theirs.same_supply(now.theirs) &&
                                kept_->turns >= now.turns - reach(now);
        if (comparable && kept_->to_move == now.to_move && kept_->ours.same_front(now.ours) &&
            kept_->theirs.same_front(now.theirs)) {
            return cycle_until(now);
        }
        if (!comparable || --looks_left_ == 0) {
            patience_ = comparable ? 2 * patience_ : 1;
            looks_left_ = patience_;
            kept_.emplace(Moment{Line(now.ours), Line(now.theirs), now.to_move, now.turns, rolls(now)});
        }
        return std::nullopt;
    }

    /// Call this after a skip, so that no later cycle contains the skipped one.
    void forget() { kept_.reset(); }

private:
    /// All that bears on one army's part in the turns to come, for as long as its supply lasts. The supply is
    /// the squad from which units step up.
    struct Line {
        explicit Line(const Army& army)
            : front(army.front().unit),
              number(army.front().first),
              size(army.size()),
              supply(supply_end(army)) {}

        static std::int64_t supply_count(const Army& army) {
            const Squad* next = army.behind_front();
            return next == nullptr ? 0 : next->count;
        }
        static std::int64_t supply_end(const Army& army) {
            const Squad* next = army.behind_front();
            return next == nullptr ? 0 : next->first + next->count;
        }
        [[nodiscard]] bool same_supply(const Army& army) const { return supply == supply_end(army); }

        /// The units' numbers must have risen by exactly the losses, or one stride could not describe the
        /// repeats.
        [[nodiscard]] bool same_front(const Army& army) const {
            return army.front().unit == front && army.front().first - number == size - army.size();
        }

        Unit front;
        std::int64_t number;
        std::int64_t size;
        std::int64_t supply;
    };

    struct Moment {
        Line ours;
        Line theirs;
        Side to_move;
        std::int64_t turns;
        std::int64_t rolls;
    };

    /// A roll may come out differently next time, so no cycle may contain one.
    static std::int64_t rolls(const Fighting<Army>& now) {
        return now.field.dice == nullptr ? 0 : now.field.dice->rolls();
    }

    /// A cycle runs from one faint to another, or lies within one quiet stretch.
    static std::int64_t reach(const Fighting<Army>& now) {
        return now.quiet_turns == 0 ? now.turns : now.quiet_turns;
    }

    [[nodiscard]] Cycle cycle_until(const Fighting<Army>& now) const {
        const std::int64_t turns = now.turns - kept_->turns;
        const std::int64_t ours = kept_->ours.size - now.ours.size();
        const std::int64_t theirs = kept_->theirs.size - now.theirs.size();
        const auto lasts = [](const Army& army, std::int64_t losses) {
            return losses == 0 ? std::numeric_limits<std::int64_t>::max() : Line::supply_count(army) / losses;
        };
        const std::int64_t times = ours + theirs == 0
                                       ? (stalemate_turns - now.quiet_turns) / turns
                                       : std::min(lasts(now.ours, ours), lasts(now.theirs, theirs));
        return {turns, {turns + ours + theirs, times, ours, theirs}};
    }

    std::optional<Moment> kept_;
    std::int64_t patience_ = 1;
    std::int64_t looks_left_ = 1;
};

}  // namespace warcast
