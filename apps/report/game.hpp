#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/event_log.hpp>

#include "report/wording.hpp"

namespace warcast::report {

/// The parts of a Report (page/report.d.ts) that tell of a game, whichever it is.
Json game_json(const db::EventLog& log, const db::Run& run, Wording& wording);

}  // namespace warcast::report
