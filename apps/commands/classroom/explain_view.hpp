#pragma once

#include <warcast/base/json.hpp>
#include <warcast/classroom/explain/explain.hpp>

#include "render/sink.hpp"

namespace warcast::app {

struct ExplanationView {
    const classroom::Readings& readings;
    const classroom::GivenAnswer& claim;
    const classroom::Explanation& explanation;
    std::string predict;   ///< the command line that gives the answer in force; a reading's flags go after it
    bool verbose = false;  ///< adds the count of tries, and lists the departures that the map cannot show
};

void print_explanation(Sink& out, const ExplanationView& view);
Json explanation_json(const ExplanationView& view, const std::string& map_name, const Language& language);

}  // namespace warcast::app
