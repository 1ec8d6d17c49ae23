#include "commands/common/map_input.hpp"

namespace warcast::app {

LoadedMap::LoadedMap(Context& context, const std::string& path, const Rules& rules) {
    context.host.drop_map();
    file_ = context.read(path);
    Reading reading = read_map(file_, context.roster(), context.progress());
    warnings_ = std::move(reading.warnings);
    if (const auto& kilometres = reading.map.kilometres_warning(); kilometres && !rules.km_per_day) {
        warnings_.push_back(*kilometres);
    }
    for (const Fault& warning : warnings_) {
        context.voice.warn(file_.name, warning);
    }
    map_ = &context.host.hold_map(std::move(reading.map));
}

service::MapInput LoadedMap::input() const { return {file_, *map_, warnings_}; }

Message report_fault_of(Context& context, const std::string& path) {
    try {
        throw;
    } catch (const MapError& error) {
        context.voice.error(error);
        return error.faults().front().brief();
    } catch (const InputError& error) {
        const bool names_the_file = std::string_view(error.what()).starts_with(printable(path) + ": ");
        Message cause = names_the_file ? error.message().last_value() : error.message();
        context.voice.refuse(path, cause);
        return cause;
    } catch (const PluginError& error) {
        return context.late_errors.emplace_back(error.message());
    }
}

}  // namespace warcast::app
