#include "commands/campaign/draw_work.hpp"

namespace warcast::service {

MapDrawing draw(const DrawRequest& request) {
    const Route route = request.show_route ? choose_route(request.map, request.rules) : Route();
    const drawing::Routes routes{.taken = route, .roads_marched = route.empty() ? 0 : route.size() - 1};
    return {drawing::diagram_of(request.map, request.rules, routes), ids_of(request.map, route)};
}

}  // namespace warcast::service
