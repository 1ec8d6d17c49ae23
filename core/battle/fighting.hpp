// The rules of a battle, a turn at a time. Skipping stands outside them, in battle.cpp.
#pragma once

#include <warcast/battle/battle.hpp>

namespace warcast {

struct Fighting {
    Combatant& ours;
    Combatant& theirs;
    const Battlefield& field;
    Side to_move = Side::ours;
    std::int64_t turns = 0;
    std::int64_t quiet_turns = 0;  ///< since anybody fainted
    bool front_struck = false;

    /// A line can only be empty at the start, or just after a faint.
    [[nodiscard]] bool over() const {
        return quiet_turns == 0 ? ours.size() == 0 || theirs.size() == 0 : quiet_turns >= stalemate_turns;
    }

    [[nodiscard]] Outcome outcome() const {
        if (ours.size() == 0) {
            return Outcome::defeat;
        }
        return theirs.size() == 0 ? Outcome::victory : Outcome::stalemate;
    }

    void play_turn() {
        const Side side = to_move;
        Combatant& actor = side == Side::ours ? ours : theirs;
        Combatant& target = side == Side::ours ? theirs : ours;
        const bool heard = field.bus.wants_turns();
        const std::int64_t target_number = heard ? target.front_number() : 0;

        const Deed deed = actor.take_turn(field.distance);
        const bool lands = deed.action == Action::strike;
        const Wound wound = lands ? target.receive_blow(deed.blow) : Wound{};
        const bool faints = lands && wound.health == 0;

        turns = checked_sum(turns, 1);
        quiet_turns = faints ? 0 : quiet_turns + 1;
        to_move = opposite(side);
        if (lands && side == Side::theirs) {
            front_struck = !faints;
        }

        if (!heard) {
            field.bus.pass_over(faints ? 2 : 1);
            return;
        }
        const Unit* unit = actor.front_unit();
        field.bus.publish(event::Turn{deed.action, side, actor.front_number(),
                                      unit == nullptr ? 0 : unit->health(), lands ? target_number : 0,
                                      deed.blow, wound.damage, wound.health,
                                      deed.note == nullptr ? "" : deed.note});
        if (faints) {
            field.bus.publish(event::Faint{opposite(side), target_number});
        }
    }
};

}  // namespace warcast
