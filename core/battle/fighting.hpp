// The rules of a battle, a turn at a time. Skipping and exact odds stand outside them.
#pragma once

#include <concepts>

#include <warcast/battle/battle.hpp>

namespace warcast {

/// Every turn goes through Combatant. Naming the final class, where it is known, spares the virtual calls.
template <std::derived_from<Combatant> Line>
struct Fighting {
    Line& ours;
    Line& theirs;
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
        if (field.bus.wants_faints()) {
            play_and_publish();
        } else {
            const Exchange exchange = play();
            field.bus.pass_over(1 + int{exchange.target_faints} + int{exchange.actor_faints});
        }
    }

private:
    struct Exchange {
        Deed deed;
        Wound wound;
        std::int64_t health_after_hook = 0;  // the actor's, as are the next two
        std::int64_t poison = 0;
        std::int64_t health = 0;
        bool target_faints = false;
        bool actor_faints = false;
    };

    Line& line(Side side) { return side == Side::ours ? ours : theirs; }

    [[nodiscard]] bool reaches_target(const Deed& deed) const {
        return deed.action == Action::strike || field.rules.misses == Misses::land;
    }

    [[gnu::always_inline]] Exchange play() {
        const Side side = to_move;
        Line& actor = line(side);
        Line& target = line(opposite(side));

        const Deed deed = actor.act({field.distance, target.front_unit(), field.dice});
        const Unit* unit = actor.front_unit();
        const bool lands = reaches_target(deed);
        const Wound wound = lands ? target.take_strike(deed, {std::nullopt, unit, field.dice}) : Wound{};
        const bool target_faints = lands && wound.health == 0;

        const std::int64_t health = unit == nullptr ? 0 : unit->health();
        const std::int64_t poison = unit == nullptr ? 0 : unit->poison();
        const std::int64_t loss = wound.reflect + deed.recoil + poison;
        const std::int64_t left = loss > 0 ? actor.suffer(loss) : health;
        const bool actor_faints = loss > 0 && left == 0;

        turns = checked_sum(turns, 1);
        quiet_turns = target_faints || actor_faints ? 0 : quiet_turns + 1;
        to_move = deed.again && !actor_faints ? side : opposite(side);
        if (quiet_turns == 0 && field.rules.after_faint != AfterFaint::alternate) {
            to_move = field.rules.after_faint == AfterFaint::ours ? Side::ours
                      : actor_faints                              ? opposite(side)
                                                                  : side;
        }
        if (side == Side::theirs ? lands : actor_faints) {
            front_struck = side == Side::theirs && !target_faints;
        }
        return {deed, wound, health, poison, left, target_faints, actor_faints};
    }

    [[gnu::noinline]] void play_and_publish() {
        const Side side = to_move;
        const std::int64_t actor = line(side).front_number();
        const std::int64_t target = line(opposite(side)).front_number();
        const Unit* unit = line(side).front_unit();
        const std::int64_t before = unit == nullptr ? 0 : unit->health();

        const auto [deed, wound, after_hook, poison, health, target_faints, actor_faints] = play();
        const auto text = [](const char* note) {
            return note == nullptr ? std::string() : std::string(note);
        };
        if (!field.bus.wants_turns()) {
            field.bus.pass_over(1);
        } else {
            field.bus.publish(event::Turn{.action = deed.action,
                                          .side = side,
                                          .unit = actor,
                                          .unit_health = health,
                                          .target = reaches_target(deed) ? target : 0,
                                          .blow = deed.blow,
                                          .damage = wound.damage,
                                          .health = wound.health,
                                          .note = text(deed.note),
                                          .healed = after_hook - before,
                                          .target_healed = wound.healed,
                                          .damage_note = text(wound.note),
                                          .poison = wound.poison,
                                          .reflect = wound.reflect,
                                          .recoil = deed.recoil,
                                          .poison_damage = poison,
                                          .again = deed.again && !actor_faints && to_move == side});
        }
        if (target_faints) {
            field.bus.publish(event::Faint{opposite(side), target});
        }
        if (actor_faints) {
            field.bus.publish(event::Faint{side, actor});
        }
    }
};

}  // namespace warcast
