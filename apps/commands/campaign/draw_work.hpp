#pragma once

#include <warcast/drawing/diagram.hpp>

namespace warcast::service {

struct DrawRequest {
    const Map& map;
    Rules rules;
    bool show_route = false;
};

struct MapDrawing {
    drawing::Diagram diagram;
    std::vector<std::string> route;  ///< empty unless it was asked for and there is one
};

/// The route is the one that the rules choose. No battle is fought, and nothing is recorded.
MapDrawing draw(const DrawRequest& request);

}  // namespace warcast::service
