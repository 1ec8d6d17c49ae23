// Every race against every other.
#pragma once

#include <warcast/base/parallel.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast {

struct MatchupsRequest {
    std::int64_t count = 1000;  ///< of warriors on each side
    std::int64_t rests = 0;
    Distance distance;
    BattleRules rules;
    std::int64_t turn_limit = limits::turns;
    std::vector<std::string> races;  ///< all, if it is empty
};

/// The outcome that a battle has most often. Without dice, it is the only one.
struct Likeliest {
    Outcome outcome = Outcome::victory;
    double chance = 1;
    double survivors = 0;  ///< the mean of the winner's when it comes about; 0 in a stalemate
};

struct Matchup {
    Skirmish skirmish;
    std::optional<SkirmishResult> result;  ///< none if it uses chance, or passed the limit of turns
    std::optional<Odds> odds;              ///< none if it passed that limit
    bool uses_chance = false;
    Message fault{};  ///< a plugin's error, if one ended the battle

    /// With chance this is a ratio of two means. It is empty if no enemy fell, or if the odds do not tell how
    /// many did.
    [[nodiscard]] std::optional<double> losses_per_enemy() const;
    [[nodiscard]] std::optional<std::string> winner() const;

    /// It is empty if the battle passed a limit.
    [[nodiscard]] std::optional<Likeliest> likeliest() const;
};

struct Matchups {
    MatchupsRequest request;
    std::vector<std::string> overrides;
    std::vector<Matchup> pairs;
    std::vector<Message> faults;  ///< the errors of plugins whose pairs were left out

    /// The races that have a pair, in the order of the pairs.
    [[nodiscard]] std::vector<std::string> races() const;

    /// The pair in which `first` moves first, or null.
    [[nodiscard]] const Matchup* find(const std::string& first, const std::string& second) const;
};

enum class Beats : std::uint8_t { all, none };

/// A race that beats all the others, or none of them, when it moves first.
struct Outlier {
    std::string race;
    bool either_way = false;  ///< the same holds when it moves second
};

/// A race beats another if its victory is the likeliest outcome. An undecided pair proves neither.
std::vector<Outlier> outliers(const Matchups& matchups, Beats beats);

/// The races' own names, each once, in the order given. Throws InputError for an unknown one.
std::vector<std::string> distinct_races(const std::vector<std::string>& names, const Roster& roster);

/// Throws InputError if there are fewer than two races.
Matchups matchups(const MatchupsRequest& request, const Roster& roster, const Workers& workers);

}  // namespace warcast
