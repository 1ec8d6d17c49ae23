// The questions of the Class screen.
#pragma once

#include <warcast/base/json.hpp>

#include "engine/context.hpp"

namespace warcast::web {

/// Takes the arguments of `grade`, and gives its JSON with the remarks that it prints under each student.
Json marks(app::Context& context);

/// The headers in the file ANSWERS, among which --column chooses.
Json answer_columns(app::Context& context);

}  // namespace warcast::web
