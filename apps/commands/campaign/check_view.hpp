#pragma once

#include <warcast/base/json.hpp>

#include "commands/campaign/check_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

Json check_json(const service::MapCheck& check);

/// One line. The faults themselves go to standard error, as they do from any command.
void print_check(Sink& out, const service::MapCheck& check);

}  // namespace warcast::app
