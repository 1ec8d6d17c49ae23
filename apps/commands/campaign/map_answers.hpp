// What the answers about a map have in common, and the table of several maps.
#pragma once

#include <warcast/base/json.hpp>
#include <warcast/campaign/march.hpp>

#include "commands/common/map_input.hpp"
#include "render/table.hpp"

namespace warcast::app {

Json faults_json(const std::vector<Fault>& faults);

Json stops_json(const Map& map, const MarchResult& march);

/// `outcome`, `survivors`, `days`, `route` and `stops`.
Json march_json(const Map& map, const MarchResult& march);

/// What an answer about a map rests on.
struct Premises {
    /// `origin` says how the route was chosen, if the rules did not choose it.
    Premises(const LoadedMap& loaded, const Rules& in_force, const Roster& roster, const Route& route,
             std::string_view origin = {});

    /// `rules`, `run`, `hint`, `overrides` and `warnings`, which follow the answer's own fields.
    [[nodiscard]] Json json(std::optional<db::RunId> run) const;

    Message rules;
    std::vector<std::string> overrides;
    std::vector<Fault> warnings;
    bool needs_two_way_roads;  ///< whether one-way roads are all that keeps the army from its destination
};

/// The answer about one map of several.
struct MapRow {
    Json json;                    ///< the CSV takes its columns from these fields too
    std::vector<TextCell> cells;  ///< the row of the text table, after the map's path
    std::vector<Fault> warnings;
    std::optional<std::uint64_t> seed;  ///< set if the text table marks the row as one result of many
};

/// How a command lays out its answers about several maps.
struct MapTable {
    const char* status_field;  ///< the field that says "error" for a faulty map
    TextTable text;            ///< the headings, with no rows
    std::vector<std::size_t> aligned_right;
    std::vector<std::string> csv_columns;
};

/// Answers about each MAP in turn, as JSON, CSV or a table. A faulty map gets a row too, and is bad input.
Exit answer_each_map(Context& context, MapTable table, const Message& rules,
                     const std::function<MapRow(const std::string& path)>& answer);

}  // namespace warcast::app
