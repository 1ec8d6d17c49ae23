#pragma once

#include <warcast/base/json.hpp>
#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>

#include "report/wording.hpp"

namespace warcast::report {

/// The parts of a Report (page/report.d.ts) that tell of a march or a lone battle.
Json campaign_json(const db::EventLog& log, const db::Run& run, Wording& wording, const Progress& progress);

}  // namespace warcast::report
