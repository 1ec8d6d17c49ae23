#pragma once

#include <warcast/base/json.hpp>

#include "render/sink.hpp"

namespace warcast::app {

/// Lays out a listener's result for a reader: figures as a list, and records as a table.
void print_listener_result(Sink& out, const Json& result);

}  // namespace warcast::app
