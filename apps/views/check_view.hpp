#pragma once

#include <warcast/base/json.hpp>

#include "service/check.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

Json check_json(const service::MapCheck& check);

/// One line. The faults themselves go to standard error, as they do from any command.
void print_check(Sink& out, const service::MapCheck& check);

}  // namespace warcast::cli
