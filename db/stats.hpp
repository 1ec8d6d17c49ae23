#pragma once

#include <optional>
#include <string>
#include <vector>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/event.hpp>

namespace warcast::db {

/// Exact up to 2^64 and rounded beyond, so that no sum overflows.
using Sum = long double;

/// The unit that felled the most, and then dealt the most damage; of equals, the first to get there.
struct BestUnit {
    std::int64_t unit = 0;
    std::int64_t battle = 0;  ///< the last that it fought in
    std::int64_t felled = 0;
    Sum damage = 0;
};

/// What the units of one side or race did, and what they lost.
struct Account {
    std::int64_t blows = 0;
    std::int64_t misses = 0;
    std::int64_t holds = 0;
    Sum damage = 0;  ///< as their targets took it
    std::int64_t losses = 0;
    std::optional<BestUnit> best;  ///< none if no blow landed

    // These are changes to their own health in battle. A run of schema 1 kept none of these.
    Sum healed = 0;
    Sum lost_to_poison = 0;
    Sum lost_to_recoil = 0;
    Sum lost_to_reflection = 0;

    [[nodiscard]] std::int64_t turns() const { return blows + misses + holds; }
};

struct BattleStats {
    std::int64_t battle = 0;
    std::string village;
    std::string enemy_race;
    Outcome outcome = Outcome::victory;
    Account ours;
    Account theirs;
    Lineup enemy_squads = {};  ///< as the battle began, if they were mixed; `enemy_race` is the front one's
};

struct RaceStats {
    Side side = Side::ours;
    std::string race;
    Account account;
};

struct RunStats {
    std::vector<BattleStats> battles;
    std::vector<RaceStats> races;  ///< ours first, then in order of appearance
};

/// Counts every event of a campaign or a battle, repeats included, in the time it takes to read its rows.
RunStats analyse(const EventLog& log, const Run& run, const Progress& progress = {});

}  // namespace warcast::db
