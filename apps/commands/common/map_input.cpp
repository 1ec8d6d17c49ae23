#include "commands/common/map_input.hpp"

#include <warcast/map/world.hpp>

namespace warcast::app {

LoadedMap::LoadedMap(Context& context, const std::string& path, const Rules& rules) {
    World::instance().unload();
    file_ = read_map_file(path);
    Reading reading = read_map(file_, context.roster(), show_progress);
    warnings_ = std::move(reading.warnings);
    if (const auto& kilometres = reading.map.kilometres_warning(); kilometres && !rules.km_per_day) {
        warnings_.push_back(*kilometres);
    }
    for (const Fault& warning : warnings_) {
        log::warn(warning.in_full(file_.name));
    }
    World::instance().load(std::move(reading.map));
}

service::MapInput LoadedMap::input() const { return {file_, World::instance().map(), warnings_}; }

Message report_fault_of(Context& context, const std::string& path) {
    try {
        throw;
    } catch (const MapError& error) {
        complain(error.message());
        return error.faults().front().brief();
    } catch (const InputError& error) {
        const bool names_the_file = std::string_view(error.what()).starts_with(printable(path) + ": ");
        complain(names_the_file ? error.message() : verbatim("{}: {}", printable(path), error.message()));
        return names_the_file ? error.message().last_value() : error.message();
    } catch (const PluginError& error) {
        return context.late_errors.emplace_back(error.message());
    }
}

}  // namespace warcast::app
