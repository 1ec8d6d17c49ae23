#pragma once

#include <warcast/campaign/march.hpp>
#include <warcast/map/reader.hpp>

#include "engine/recording.hpp"

namespace warcast::service {

/// A map as it was read. The file and the map must outlive it.
struct MapInput {
    const MapFile& file;
    const Map& map;
    std::vector<Fault> warnings;
};

/// A Stop, with what the map says of its village.
struct NamedStop : Stop {
    std::string name;
    std::string race;
    Village facts;
};

/// A MarchResult that needs no map.
struct MarchReport {
    event::Verdict verdict;
    std::vector<std::string> route;
    std::vector<NamedStop> stops;
};

MarchReport report_of(const Map& map, const MarchResult& march);

/// What an answer about a map rests on.
struct Premises {
    std::string map;  ///< the file's name
    std::vector<Fault> warnings;
    Message rules;
    std::vector<std::string> overrides;
    bool needs_two_way_roads = false;  ///< one-way roads are all that keeps the army from its destination
};

Premises premises_of(const MapInput& input, const Rules& rules, const Roster& roster, const Route& route,
                     std::string_view route_origin = {});

struct PredictRequest {
    MapInput input;
    Rules rules;
    std::optional<std::vector<std::string>> via;  ///< the whole route, by hand
    std::uint64_t seed = 0;

    /// Throws InputError if `via` is no route.
    [[nodiscard]] Route route() const;
    [[nodiscard]] const char* route_origin() const;
};

struct Prediction {
    Premises premises;
    MarchReport march;
    Receipt receipt;
    std::optional<std::uint64_t> seed;  ///< if a race rolled
};

/// Throws InputError and PluginError.
Prediction predict(const PredictRequest& request, const Environment& environment);

}  // namespace warcast::service
