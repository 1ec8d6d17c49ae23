// What the commands that take a map share.
#pragma once

#include <warcast/campaign/march.hpp>
#include <warcast/map/reader.hpp>

#include "cli/context.hpp"

namespace warcast::cli {

Option distance_option();
Distance distance_of(const Arguments& arguments);

/// `first`, and then the options that rules_of reads.
std::vector<Option> with_rule_options(std::vector<Option> first);
Rules rules_of(const Arguments& arguments);

struct LoadedMap {
    MapFile file;
    std::vector<Fault> warnings;
};

/// Makes the file's map the World's, and logs its warnings.
LoadedMap load_world(Context& context, const std::string& path, const Rules& rules);

/// How the line of rules names a route from --via.
inline constexpr const char* route_by_hand = "route given by hand";

struct RecordedMarch {
    MarchResult result;
    std::optional<db::RunId> run;
};

/// Marches the World's army along a route, and records that as a run of `command`. `audience` may be null.
RecordedMarch march_and_record(Context& context, const std::string& command, const MapFile& file,
                               db::CampaignInput input, Route route, Subscriber* audience);

/// Whether one-way roads are all that keeps the World's army from its destination.
bool two_way_roads_would_reach(const Rules& rules);
inline constexpr const char* two_way_hint = "Two-way roads would reach it: leave out --roads one-way.";

}  // namespace warcast::cli
