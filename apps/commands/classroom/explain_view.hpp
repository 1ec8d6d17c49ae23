#pragma once

#include <warcast/base/json.hpp>

#include "commands/classroom/explain_work.hpp"
#include "render/sink.hpp"

namespace warcast::app {

/// `predict` is the command line that gives the answer in force. A reading's flags go after it.
/// `verbose` adds the count of tries, and the lists of departures that the map cannot show.
void print_explanation(Sink& out, const service::Explanation& explanation, const std::string& predict,
                       bool verbose);

Json explanation_json(const service::Explanation& explanation);

}  // namespace warcast::app
