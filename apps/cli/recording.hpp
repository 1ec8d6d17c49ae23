#pragma once

#include <optional>

#include <warcast/db/recorder.hpp>

#include "cli/context.hpp"

namespace warcast::cli {

/// Records what is published on a bus as one run, unless the user said --no-record.
class Recording {
public:
    Recording(Context& context, EventBus& bus);

    /// The run's id. If it cannot be recorded there is none, and the context has a late error. The overrides
    /// and the stamps of `races` are added to the run here.
    std::optional<db::RunId> commit(db::Run run, const std::vector<std::string>& races = {},
                                    const MapFile* map = nullptr);

private:
    Context& context_;
    std::optional<db::Recorder> recorder_;
};

/// Tells how to see a run again, if it was recorded.
void print_receipt(std::optional<db::RunId> run);

}  // namespace warcast::cli
