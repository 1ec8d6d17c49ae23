#pragma once

#include <warcast/base/json.hpp>
#include <warcast/db/run.hpp>

#include "report/wording.hpp"

namespace warcast::report {

/// What a run of `plan` adds to a campaign's document, or changes in it.
Json plan_part(const db::Run& run, Wording& wording);

}  // namespace warcast::report
