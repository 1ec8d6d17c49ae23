#pragma once

#include <warcast/base/json.hpp>

#include "engine/context.hpp"

namespace warcast::web {

/// The bytes of FILE as text. It is read as a map is, or with --script as a script is.
Json file_text(app::Context& context);

/// All that a form needs in order to offer every rule and race, as ../campaign/rules.ts describes it.
Json rule_tables(app::Context& context);

}  // namespace warcast::web
