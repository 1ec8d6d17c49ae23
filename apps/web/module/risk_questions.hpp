#pragma once

#include <warcast/base/json.hpp>

#include "engine/context.hpp"

namespace warcast::web {

/// Risk's flags, from the game's own tables: a list of the Flag of ../risk/plan.ts.
Json risk_rules(app::Context& context);

/// The seed of the last Risk battle in the log, as text, or null.
Json last_risk_seed(app::Context& context);

}  // namespace warcast::web
