#pragma once

#include <warcast/base/json.hpp>

#include "commands/log/compare_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

void print_comparison(Sink& out, const service::Comparison& comparison);
Json comparison_json(const service::Comparison& comparison);

}  // namespace warcast::app
