#include "commands/common/map_input.hpp"

#include <fmt/format.h>

namespace warcast::app {

LoadedMap::LoadedMap(Context& context, const std::string& path, const Rules& rules) {
    context.host.drop_map();
    file_ = context.read(path);
    auto [map, warnings] = read_map(file_, context.roster(), context.progress());
    context.voice.debug(fmt::format("read {} villages and {} roads from {} bytes", map.size(),
                                    map.roads().arc_count(), file_.bytes.size()));
    warnings_ = std::move(warnings);
    if (const auto& kilometres = map.kilometres_warning(); kilometres && !rules.km_per_day) {
        warnings_.push_back(*kilometres);
    }
    for (const Fault& warning : warnings_) {
        context.voice.warn(file_.name, warning);
    }
    map_ = &context.host.hold_map(std::move(map));
}

}  // namespace warcast::app
