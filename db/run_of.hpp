// What the log says of a march or a battle, besides its events.
#pragma once

#include <warcast/campaign/march.hpp>
#include <warcast/db/run.hpp>
#include <warcast/map/reader.hpp>

namespace warcast::db {

/// A run of `predict`. The input's route is filled in here.
Run run_of(const MapFile& file, const Map& map, const Roster& roster, CampaignInput input,
           const MarchResult& march);

Run run_of(const Skirmish& skirmish, const Roster& roster, const SkirmishResult& result);

/// The line of rules that its muster stores in English. Empty for a game.
Message rules_words(const Run& run);

}  // namespace warcast::db
