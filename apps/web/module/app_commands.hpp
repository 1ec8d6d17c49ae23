#pragma once

#include "engine/command.hpp"

namespace warcast::web {

/// The questions that only the web app asks. Each answers in JSON, in the reader's language.
app::Command app_commands();

}  // namespace warcast::web
