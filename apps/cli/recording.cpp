#include "cli/recording.hpp"

#include <fmt/format.h>

#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>

#include "cli/terminal.hpp"

namespace warcast::cli {
namespace {

void warn_if_large(db::RunId id, const db::Recorder& recorder) {
    constexpr std::int64_t million = 1'000'000;
    if (recorder.rows() > million) {
        log::warn(
            fmt::format("run {0} takes {1} rows and {2} MB of the log; --no-record avoids that, and "
                        "`warcast forget {0}` gives the space back",
                        id, grouped(recorder.rows()), grouped((recorder.bytes() + (million / 2)) / million)));
    }
}

}  // namespace

Recording::Recording(Context& context, EventBus& bus) : context_(context) {
    if (!context.arguments.has("--no-record")) {
        bus.subscribe(recorder_.emplace());
    }
}

std::optional<db::RunId> Recording::commit(db::Run run, const std::vector<std::string>& races,
                                           const MapFile* map) {
    if (!recorder_) {
        return std::nullopt;
    }
    run.overrides = run.is_game() ? std::vector<std::string>() : context_.arguments.values("--set");
    for (const std::string& race : races) {
        run.plugins.push_back(db::stamp(context_.roster().race(race)));
    }
    try {
        recorder_->check();
        const db::RunId id = recorder_->commit(context_.log(db::Access::write), run, map, show_progress);
        warn_if_large(id, *recorder_);
        return id;
    } catch (const std::exception& error) {
        context_.late_errors.push_back(fmt::format("the run{} was not recorded: {}",
                                                   map == nullptr ? "" : " of " + printable(map->name),
                                                   error.what()));
        return std::nullopt;
    }
}

void print_receipt(std::optional<db::RunId> run) {
    if (run) {
        print_line(styled(fmt::format("Recorded as run {0}. `warcast replay {0}` shows it again.", *run),
                          Style::faint));
    }
}

}  // namespace warcast::cli
