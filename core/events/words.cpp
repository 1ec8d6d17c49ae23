#include <array>
#include <utility>
#include <vector>

#include <warcast/events/describe.hpp>
#include <warcast/events/words.hpp>

namespace warcast {
namespace {

Message unit_name(Side side, std::int64_t unit) {
    return side == Side::ours ? msg("our #{}", std::to_string(unit)) : msg("their #{}", std::to_string(unit));
}

Message words(const event::Muster& e) {
    if (!e.squads.empty()) {
        const Message army = lineup_words(e.squads);
        return e.village.empty() ? msg("{} form up", army)
                                 : msg("{} set out from {} for {}", army, e.village, e.destination);
    }
    return e.village.empty() ? plural("{} {} form up", "{} {} form up", e.warriors, e.race)
                             : plural("{} {} set out from {} for {}", "{} {} set out from {} for {}",
                                      e.warriors, e.race, e.village, e.destination);
}

Message words(const event::March& e) { return msg("Arrive at {} from {} (cost {})", e.to, e.from, e.cost); }

Message words(const event::Pass& e) { return msg("Pass through {}", e.village); }

Message words(const event::Rest& e) {
    return e.village.empty() ? plural("They rest once", "They rest {} times", e.times)
                             : msg("Rest with allies at {}: {}", e.village, warriors_words(e.warriors));
}

Message words(const event::Recruit& e) {
    if (e.behind) {
        return plural("{} {} join further back, making {}", "{} {} join further back, making {}", e.recruits,
                      e.race, e.warriors);
    }
    return plural("{} {} join at the front, making {}", "{} {} join at the front, making {}", e.recruits,
                  e.race, e.warriors);
}

Message words(const event::BattleStart& e) {
    const Message enemy = lineup_words(e.enemy_lineup());
    return e.village.empty() ? msg("Battle: our {} against {}", e.warriors, enemy)
                             : msg("Battle at {}: our {} against {}", e.village, e.warriors, enemy);
}

Message with_note(const Message& words, const std::string& note) {
    return note.empty() ? words : verbatim("{} ({})", words, looked_up(note));
}

Message deed_words(const event::Turn& e, const Message& who, const Message& target) {
    if (e.action != Action::strike) {
        Message idle =
            with_note(e.action == Action::miss ? msg("{} misses", who) : msg("{} holds", who), e.note);
        if (!e.reaches_target()) {
            return idle;
        }
        return e.damage == 0 ? msg("{}, which counts as a blow of 0 on {}", idle, target)
                             : msg("{}, which {} feels as {}, leaving {}", idle, target,
                                   with_note(numeral(e.damage), e.damage_note), e.health);
    }
    const Message blow = with_note(numeral(e.blow), e.note);
    return e.damage == e.blow && e.damage_note.empty()
               ? msg("{} strikes {} for {}, leaving {}", who, target, blow, e.health)
               : msg("{} strikes {} for {}, felt as {}, leaving {}", who, target, blow,
                     with_note(numeral(e.damage), e.damage_note), e.health);
}

/// What the turn did to the health of the unit whose turn it was.
void add_own_changes(std::vector<Message>& clauses, const event::Turn& e, const Message& who) {
    std::vector<Message> losses;
    if (e.healed < 0) {
        losses.push_back(msg("{} by its own doing", -e.healed));
    }
    if (e.reflect > 0) {
        losses.push_back(msg("{} to reflection", e.reflect));
    }
    if (e.recoil > 0) {
        losses.push_back(msg("{} to recoil", e.recoil));
    }
    if (e.poison_damage > 0) {
        losses.push_back(msg("{} to poison", e.poison_damage));
    }
    if (losses.empty()) {
        if (e.healed > 0) {
            clauses.push_back(msg("{} heals {}, reaching {}", who, e.healed, e.unit_health));
        }
        return;
    }
    clauses.push_back(e.healed > 0 ? msg("{} heals {} but loses {}, leaving {}", who, e.healed,
                                         and_list(losses), e.unit_health)
                                   : msg("{} loses {}, leaving {}", who, and_list(losses), e.unit_health));
}

Message words(const event::Turn& e) {
    const Message who = unit_name(e.side, e.unit);
    const Message target = unit_name(opposite(e.side), e.target);
    std::vector<Message> clauses;
    if (e.target_healed != 0) {
        clauses.push_back(e.target_healed > 0
                              ? msg("{} heals {} as the blow comes", target, e.target_healed)
                              : msg("{} gives up {} as the blow comes", target, -e.target_healed));
    }
    clauses.push_back(deed_words(e, who, target));
    if (e.poison > 0) {
        clauses.push_back(msg("{} is poisoned, at {} a turn", target, e.poison));
    }
    add_own_changes(clauses, e, who);
    if (e.again) {
        clauses.push_back(msg("{} goes again", who));
    }
    return clauses.size() == 1 ? std::move(clauses.front()) : joined(clauses, "; ");
}

Message health_words(const event::Rest& e) {
    if (e.healed == 0) {
        return msg("the front unit stays at {} health", e.health);
    }
    return e.healed > 0 ? msg("the front unit gains {} health, reaching {}", e.healed, e.health)
                        : msg("the front unit loses {} health, leaving {}", -e.healed, e.health);
}

Message words(const event::Faint& e) { return msg("{} faints", unit_name(e.side, e.unit)); }

Message words(const event::Repeat& e) {
    return msg("a cycle of {} repeats {}, each time felling {} of ours and {} of theirs",
               events_words(e.length), plural("{} more time", "{} more times", e.times), e.our_stride,
               e.their_stride);
}

Message words(const event::BattleEnd& e) {
    if (e.outcome == Outcome::victory) {
        return msg("Won in {}, with {} left", turns_words(e.turns), warriors_words(e.survivors));
    }
    const Message enemies = plural("{} enemy", "{} enemies", e.enemy_survivors);
    if (e.outcome == Outcome::defeat) {
        return msg("Lost in {}, with {} left", turns_words(e.turns), enemies);
    }
    return msg("Stalemate after {}: {} and {} cannot fell each other", turns_words(e.turns),
               warriors_words(e.survivors), enemies);
}

Message words(const event::Withdraw& e) {
    const Message who = unit_name(Side::ours, e.unit);
    return e.within_company ? msg("{} moves to the back of its company", who)
                            : msg("{} moves to the back", who);
}

Message words(const event::Verdict& e) {
    const Message days = days_words(e.days.value_or(0));
    switch (e.outcome) {
    case Outcome::victory:
        return plural("Victory: {} warrior reaches {} in {}", "Victory: {} warriors reach {} in {}",
                      e.survivors, e.village, days);
    case Outcome::defeat:
        return msg("Defeat: the army falls at {} after {}", e.village, days);
    case Outcome::stalemate:
        return msg("Stalemate: the army is held at {} after {}, with {}", e.village, days,
                   warriors_words(e.survivors));
    case Outcome::unreachable:
        break;
    }
    return msg("Unreachable: no route leads to {}", e.village);
}

Message words(const event::OfGame& e) { return e.text; }

}  // namespace

Message words_of(const Event& event) {
    return std::visit([](const auto& e) { return words(e); }, event);
}

Message effect_words(const event::Rest& rest) {
    if (rest.health == 0) {
        return {};
    }
    return rest.cured == 0 ? health_words(rest)
                           : verbatim("{}; {}", health_words(rest), msg("its poison is cured"));
}

Message word_of(Outcome outcome) {
    return std::array{msg("victory"), msg("defeat"), msg("stalemate"), msg("unreachable")}.at(
        static_cast<std::size_t>(outcome));
}

Message word_of(Side side) { return side == Side::ours ? msg("ours") : msg("theirs"); }

std::string describe(const Event& event) { return words_of(event).english(); }

}  // namespace warcast
