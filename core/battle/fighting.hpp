// The rules of a battle, a turn at a time. Skipping stands outside them, in battle.cpp.
#pragma once

#include <warcast/battle/battle.hpp>

namespace warcast {

struct Fighting {
    Army& ours;
    Army& theirs;
    const Battlefield& field;
    Side to_move = Side::ours;
    std::int64_t turns = 0;
    std::int64_t quiet_turns = 0;  ///< since anybody fainted
    bool front_struck = false;

    [[nodiscard]] bool over() const {
        return ours.empty() || theirs.empty() || quiet_turns >= stalemate_turns;
    }

    [[nodiscard]] Outcome outcome() const {
        if (ours.empty()) {
            return Outcome::defeat;
        }
        return theirs.empty() ? Outcome::victory : Outcome::stalemate;
    }

    void play_turn() {
        const Side side = to_move;
        Army& attacker = side == Side::ours ? ours : theirs;
        Army& defender = side == Side::ours ? theirs : ours;
        const std::int64_t target = defender.front().first;

        const Deed deed = attacker.take_turn(field.distance);
        const bool lands = deed.action == Action::strike;
        const Wound wound = lands ? defender.receive_blow(deed.blow) : Wound{};
        const bool faints = lands && wound.health == 0;

        turns = checked_sum(turns, 1);
        quiet_turns = faints ? 0 : quiet_turns + 1;
        to_move = opposite(side);
        if (lands && side == Side::theirs) {
            front_struck = !faints;
        }

        if (!field.bus.wants_turns()) {
            field.bus.pass_over(faints ? 2 : 1);
            return;
        }
        const Squad& front = attacker.front();
        field.bus.publish(event::Turn{deed.action, side, front.first, front.unit.health(), lands ? target : 0,
                                      deed.blow, wound.damage, wound.health,
                                      deed.note == nullptr ? "" : deed.note});
        if (faints) {
            field.bus.publish(event::Faint{opposite(side), target});
        }
    }
};

}  // namespace warcast
