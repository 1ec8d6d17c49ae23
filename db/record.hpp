// Run and record, in one call. The run is the one that `warcast predict` or `warcast battle` would leave.
#pragma once

#include <cstdint>
#include <optional>

#include <warcast/battle/skirmish.hpp>
#include <warcast/campaign/march.hpp>
#include <warcast/db/event_log.hpp>

namespace warcast::db {

struct RecordedMarch {
    RunId run = 0;
    event::Verdict verdict;
    std::vector<std::string> route;  ///< as intended
};

struct RecordedBattle {
    RunId run = 0;
    SkirmishResult result;
};

/// Reads the map and marches along the route that the rules choose. `audience`, unless it is null, hears the
/// events too. If a race uses chance, the run keeps its seed, which is random unless one is given. Whatever
/// throws leaves the log as it was.
RecordedMarch march_and_record(EventLog& log, const MapFile& file, const Roster& roster,
                               const Rules& rules = {}, Subscriber* audience = nullptr,
                               std::optional<std::uint64_t> seed = std::nullopt);

RecordedBattle fight_and_record(EventLog& log, const Skirmish& skirmish, const Roster& roster,
                                Subscriber* audience = nullptr,
                                std::optional<std::uint64_t> seed = std::nullopt);

}  // namespace warcast::db
