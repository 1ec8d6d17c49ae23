// The list of runs, and what `forget` took from it.
#pragma once

#include <warcast/base/json.hpp>

#include "commands/log/history_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

/// With `tell_of_more`, it says so if older runs were left out.
void print_history(Sink& out, const service::History& history, bool tell_of_more);
Json history_json(const service::History& history);

void print_forgotten(Sink& out, const db::Run& run, bool with_map);
Json forgotten_json(const db::Run& run, bool with_map);

}  // namespace warcast::app
