#include "commands/campaign/check_work.hpp"

#include <warcast/campaign/route.hpp>

namespace warcast::service {

MapCheck check(const std::string& path, const Environment& environment) {
    try {
        const MapFile file = read_map_file(path);
        auto [map, warnings] = read_map(file, environment.roster, environment.progress);
        if (choose_route(map, {}).empty()) {
            warnings.push_back(fault_of(msg("no route leads from the start to the destination")));
        }
        return {.path = path,
                .name = file.name,
                .warnings = std::move(warnings),
                .villages = map.size(),
                .roads = map.roads().arc_count()};
    } catch (const MapError& error) {
        return {.path = path, .faults = error.faults(), .refusal = error.message()};
    } catch (const InputError& error) {
        return {.path = path, .faults = {fault_of(error.message())}, .refusal = error.message()};
    }
}

}  // namespace warcast::service
