#include "commands/campaign/check_work.hpp"

#include <warcast/campaign/route.hpp>

namespace warcast::service {

MapCheck check(const std::string& path, app::Context& context) {
    const Roster& roster = context.roster();
    try {
        const MapFile file = context.read(path);
        auto [map, warnings] = read_map(file, roster, context.progress());
        if (choose_route(map, {}).empty()) {
            warnings.push_back(fault_of(msg("no route leads from the start to the destination")));
        }
        return {.path = path,
                .name = file.name,
                .warnings = std::move(warnings),
                .villages = map.size(),
                .roads = map.roads().arc_count()};
    } catch (const MapError& error) {
        context.voice.error(error);
        return {.path = path, .faults = error.faults()};
    } catch (const InputError& error) {
        context.voice.refuse(error.message());
        return {.path = path, .faults = {fault_of(error.message())}};
    }
}

}  // namespace warcast::service
