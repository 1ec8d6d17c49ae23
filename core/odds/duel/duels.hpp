// The duels of a battle, and the states that are carried from each to the next.
#pragma once

#include <array>
#include <unordered_map>

#include <warcast/odds/duel/absorption.hpp>

namespace warcast::odds {

/// A count for each side, ours first.
using Losses = std::array<std::int64_t, 2>;

/// The unit that steps up on each side when the front faints, ours first.
using Reserves = std::array<Id, 2>;

/// A carried state is the standoff with which a battle opens or a duel ends. Carried states are few, and have
/// numbers of their own, which are the only ones that this class takes or gives.
class Duels {
public:
    Duels(Turns& turns, Budget& budget, Methods methods)
        : turns_(turns), budget_(budget), methods_(methods), absorption_(turns, budget) {}

    /// Forgets the chances of the duels. From then on, each end of a duel has a probability of 1.
    void turn_to_possibility();

    [[nodiscard]] Measure measure() const { return measure_; }
    [[nodiscard]] Methods methods() const { return methods_; }

    Id carry(const Standoff& standoff);
    [[nodiscard]] Standoff standoff(Id carried) const { return carried_[carried].standoff; }

    [[nodiscard]] std::size_t carried_states() const { return carried_.size(); }

    /// 1 for each side whose front has just fainted.
    [[nodiscard]] Losses faints(Id carried) const {
        return {standoff(carried).ours == nobody ? 1 : 0, standoff(carried).theirs == nobody ? 1 : 0};
    }

    /// The duel that follows a carried state. It is worked out only once.
    const Duel& after(Id carried, Reserves reserves);

    /// The duels that follow several carried states, as one. It is worked out anew each time.
    Duel after_all(std::vector<Share> carried, Reserves reserves);

    /// Whether to call after_all() so many times, instead of after() for each of these states.
    bool better_pooled(std::span<const Id> carried, Reserves reserves, std::int64_t calls);

private:
    struct Carried {
        Standoff standoff;
        Reserves latest_reserves{};  // the latest question of after(), which is usually the next too
        const Duel* latest_duel = nullptr;
    };

    Id stepped_up(Id carried, Reserves reserves);
    Duel solve(const std::vector<Share>& starts);
    Duel possible_ends(Id start);
    Duel turn_by_turn(std::vector<Share> going_on);
    std::vector<Share> after_a_turn(const std::vector<Share>& going_on, Duel& duel);

    Turns& turns_;
    Budget& budget_;
    Methods methods_;
    Measure measure_ = Measure::chance;
    Absorption absorption_;
    graph::Numbering carried_ids_;
    std::vector<Carried> carried_;
    std::unordered_map<Id, Duel> known_;
    std::int64_t pooled_ = 0;  // the calls of after_all() so far
    std::vector<Id> ways_in_;  // by standoff, for possible_ends()
    Shares next_;
    Shares ends_;
};

}  // namespace warcast::odds
