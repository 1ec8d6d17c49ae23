#pragma once

#include <warcast/base/json.hpp>

#include "service/compare.hpp"
#include "views/sink.hpp"

namespace warcast::cli {

void print_comparison(Sink& out, const service::Comparison& comparison);
Json comparison_json(const service::Comparison& comparison);

}  // namespace warcast::cli
