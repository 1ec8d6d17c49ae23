#pragma once

#include "engine/context.hpp"

namespace warcast::app {

/// Runs `explain`. The sentences in its JSON are in the language given.
Exit explain_answer(Context& context, const Language& json_language);

}  // namespace warcast::app
