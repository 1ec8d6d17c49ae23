// A run is one recorded command. With its map, this is all that it takes to play it again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/rules.hpp>
#include <warcast/game/summary.hpp>
#include <warcast/plugin/game.hpp>

namespace warcast::db {

using RunId = std::int64_t;

struct CampaignInput {
    Rules rules;
    std::vector<std::string> route;         ///< the whole intended route
    bool route_given = false;               ///< by hand or by a plan; otherwise the rules chose it
    std::vector<std::string> failed_route;  ///< the one that a plan replaces
    std::string findings =
        {};                 ///< a plan's answer, as a JSON object; empty in any other run, and in schema 1
    bool marched = true;    ///< if not, the run is a plan's findings alone, and has no events
    SquadOrder order = {};  ///< for Campaign::army; empty if the squads marched as the map has them
};

struct GameInput {
    std::string game;
    std::string command;
    std::vector<Argument> arguments;
    std::uint64_t seed = 0;
    std::vector<std::string> typed;
};

using Input = std::variant<CampaignInput, Skirmish, GameInput>;

struct Script {
    std::string file;  ///< its name, without the folder
    std::string source;
};

/// Which build of a race or game took part.
struct PluginStamp {
    std::string kind;  ///< "race" or "game"
    std::string name;
    std::string version;
    std::string hash;  ///< of the library's file
    std::optional<Script> script = std::nullopt;
};

PluginStamp stamp(const Race& race);
PluginStamp stamp(const Game& game);

/// These count the whole run, with its repeats written out.
struct Counts {
    std::int64_t events = 0;
    std::int64_t turns = 0;
    std::int64_t fainted = 0;  ///< on both sides
};

struct Run {
    std::string command;  ///< "predict", "risk battle"...
    Input input;
    std::vector<std::string> overrides;  ///< as for Roster::set, in order
    std::vector<PluginStamp> plugins;
    Summary summary;

    // The log fills in the rest.
    RunId id = 0;
    std::string time;  ///< ISO 8601, in UTC
    std::string warcast_version;
    Counts counts;

    /// The caller sets it for a campaign or a battle in which a race used chance.
    std::optional<std::uint64_t> seed = std::nullopt;

    int schema = 0;  ///< the version that it was recorded in, which the log fills in

    [[nodiscard]] bool is_game() const { return std::holds_alternative<GameInput>(input); }

    /// A game's seed, or else `seed`.
    [[nodiscard]] std::optional<std::uint64_t> any_seed() const {
        return is_game() ? std::optional(std::get<GameInput>(input).seed) : seed;
    }
};

}  // namespace warcast::db
