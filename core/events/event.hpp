// All that can happen in a run, as plain values. Villages and races go by name, so events need no map or
// plugin.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <warcast/army/lineup.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {

enum class Side : std::uint8_t { ours, theirs };
enum class Outcome : std::uint8_t { victory, defeat, stalemate, unreachable };

constexpr Side opposite(Side side) { return side == Side::ours ? Side::theirs : Side::ours; }
std::string_view name_of(Side side);
std::string_view name_of(Outcome outcome);
std::string_view name_of(Action action);

// A field that names one race gives the front squad's. A field of squads has neighbours of one race merged,
// and is empty unless the line is mixed. On a map with no mixed village it is always empty, even where
// recruits mix our army, so that every release gives such a map the same events.
namespace event {

/// Our army forms up, numbered from 1. A lone battle has no village and no destination.
struct Muster {
    std::string village;
    std::string destination;
    std::string race;
    std::int64_t warriors = 0;
    std::string rules;  ///< those in force, in one line
    Lineup squads = {};

    [[nodiscard]] Lineup lineup() const { return squads.empty() ? Lineup{{race, warriors}} : squads; }
};

/// The army follows a road, and arrives when `day` days have passed.
struct March {
    std::string from;
    std::string to;
    std::int64_t cost = 0;
    std::int64_t day = 0;
};

struct Pass {
    std::string village;
};

struct Rest {
    std::string village;
    std::int64_t warriors = 0;
    std::int64_t times = 1;
    // What it did to the front unit. The health is 0 in a log of schema 1.
    std::int64_t health = 0;  ///< afterwards
    std::int64_t healed = 0;
    std::int64_t cured = 0;  ///< the poison that it had
};

/// Allies join, numbered from `first_unit` up. A mixed village gives one event a squad, front first.
struct Recruit {
    std::string village;
    std::string race;
    std::int64_t recruits = 0;
    std::int64_t first_unit = 0;
    std::int64_t warriors = 0;  ///< afterwards
    bool behind = false;        ///< they do not stand at the front
};

struct BattleStart {
    std::int64_t battle = 0;  ///< counts from 1 in each run
    std::string village;
    std::int64_t warriors = 0;
    std::int64_t front_unit = 0;
    std::int64_t front_health = 0;
    std::string enemy_race;
    std::int64_t enemies = 0;
    std::int64_t enemy_health = 0;  ///< of each in the front squad
    Lineup enemy_squads = {};       ///< numbered from 1
    Lineup front_squads = {};       ///< ours as they stand, but on a march only the first dozen or so

    [[nodiscard]] Lineup enemy_lineup() const {
        return enemy_squads.empty() ? Lineup{{enemy_race, enemies}} : enemy_squads;
    }
};

struct Turn {
    Action action = Action::hold;
    Side side = Side::ours;
    std::int64_t unit = 0;
    std::int64_t unit_health = 0;  ///< afterwards
    // A turn that reaches a target, as a strike does, has these four.
    std::int64_t target = 0;
    std::int64_t blow = 0;    ///< as dealt
    std::int64_t damage = 0;  ///< as taken
    std::int64_t health = 0;  ///< the target's, afterwards
    std::string note;
    std::int64_t healed = 0;         ///< what the unit's own hook added to its health; may be below 0
    std::int64_t target_healed = 0;  ///< likewise, before the damage
    std::string damage_note = {};    ///< the target's
    std::int64_t poison = 0;         ///< the target's afterwards, if the strike made that stronger
    // The unit then lost these three.
    std::int64_t reflect = 0;
    std::int64_t recoil = 0;
    std::int64_t poison_damage = 0;
    bool again = false;  ///< the next turn is its own too

    /// A miss or a hold does so only under Misses::land.
    [[nodiscard]] bool reaches_target() const { return action == Action::strike || target != 0; }

    friend bool operator==(const Turn&, const Turn&) = default;
};

struct Faint {
    Side side = Side::ours;
    std::int64_t unit = 0;

    friend bool operator==(const Faint&, const Faint&) = default;
};

/// Stands for `times` more copies of the last `length` events, all turns and faints. In each copy, a side's
/// unit numbers are its stride higher than in the one before. Repeats never nest.
struct Repeat {
    std::int64_t length = 0;
    std::int64_t times = 0;
    std::int64_t our_stride = 0;
    std::int64_t their_stride = 0;

    [[nodiscard]] std::int64_t stride(Side side) const {
        return side == Side::ours ? our_stride : their_stride;
    }
};

struct BattleEnd {
    std::int64_t battle = 0;
    std::string village;
    Outcome outcome = Outcome::victory;
    std::int64_t survivors = 0;
    std::int64_t enemy_survivors = 0;
    std::int64_t turns = 0;
    // The survivors of a side that began mixed. On a march, ours are given by the Verdict instead.
    Lineup squads = {};
    Lineup enemy_squads = {};
};

/// Our wounded front unit moves to the back.
struct Withdraw {
    std::int64_t unit = 0;
    bool within_company = false;  ///< only to the back of the units from its own village
};

/// How a march ended, and where.
struct Verdict {
    Outcome outcome = Outcome::victory;
    std::string village;
    std::int64_t survivors = 0;
    std::optional<std::int64_t> days;  ///< none if unreachable
    Lineup squads = {};  ///< the survivors, unless they and the army that set out are all of one race
};

/// A game's own event, which the host keeps and shows without understanding it.
struct OfGame {
    std::string kind;
    std::string data;  ///< a JSON object
    std::string text;
};

}  // namespace event

using Event = std::variant<event::Turn, event::Faint, event::Repeat, event::Muster, event::March, event::Pass,
                           event::Rest, event::Recruit, event::BattleStart, event::BattleEnd, event::Withdraw,
                           event::Verdict, event::OfGame>;

/// How many of a run's events this one stands for: 1, unless it is a Repeat.
std::int64_t span_of(const Event& event);

/// Turns a cycle's event into its counterpart `copies` copies later.
void advance(Event& event, const event::Repeat& repeat, std::int64_t copies);

}  // namespace warcast
