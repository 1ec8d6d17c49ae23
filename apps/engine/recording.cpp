#include "engine/recording.hpp"

#include <warcast/base/text.hpp>
#include <warcast/listener/listeners.hpp>

namespace warcast::app {

void print_receipt(Sink& out, const Receipt& receipt) {
    if (receipt.run) {
        out.line(
            msg("Recorded as run {0}. `warcast replay {0}` shows it again.", std::to_string(*receipt.run)),
            Style::faint);
    }
}

Recording::Recording(const Environment& environment) : environment_(environment) {
    if (environment.log) {
        recorder_.emplace();
        bus_.subscribe(*this);
    }
    if (environment.audience != nullptr) {
        bus_.subscribe(*environment.audience);
    }
    if (environment.listen) {
        listeners_ = environment.listen();
        listeners_->subscribe_to(bus_);
    }
}

void Recording::on_event(std::int64_t seq, const Event& event) {
    const bool was_small = recorder_->rows() <= large_run_rows;
    recorder_->on_event(seq, event);
    if (was_small && recorder_->rows() > large_run_rows && environment_.on_large_run) {
        environment_.on_large_run();
    }
}

Receipt Recording::commit(const db::Run& run, const MapFile* map) {
    Receipt receipt = record(run, map);
    if (listeners_) {
        listeners_->finish();
        receipt.listeners = listeners_;
        receipt.map_name = map == nullptr ? "" : map->name;
    }
    return receipt;
}

Receipt Recording::record(const db::Run& run, const MapFile* map) {
    if (!recorder_) {
        return {};
    }
    try {
        recorder_->check();
        const db::RunId id = recorder_->commit(environment_.log(), run, map, environment_.progress);
        return {id, recorder_->rows(), recorder_->bytes()};
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception& error) {
        return {.failure = map == nullptr ? msg("the run was not recorded: {}", message_of(error))
                                          : msg("the run of {} was not recorded: {}", printable(map->name),
                                                message_of(error))};
    }
}

}  // namespace warcast::app
