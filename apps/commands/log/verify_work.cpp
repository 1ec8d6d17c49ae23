#include "commands/log/verify_work.hpp"

#include <algorithm>

namespace warcast::service {

VerifiedRun verify(const db::EventLog& log, db::Run run, const std::vector<std::string>& overrides,
                   const Environment& environment) {
    db::Verification result = db::verify(log, run, environment.roster, overrides, environment.progress);
    return {std::move(run), std::move(result)};
}

void check_overrides(const db::Run& run, const std::vector<std::string>& overrides, Roster roster) {
    for (const db::PluginStamp& used : run.plugins) {
        if (!overrides.empty() && used.script && roster.find_race(used.name) == nullptr) {
            roster.load_script(used.script->file, used.script->source);
        }
    }
    for (const std::string& assignment : overrides) {
        roster.set(assignment);
    }
}

VerifiedLog verify_all(const db::EventLog& log, const std::vector<std::string>& overrides,
                       const Environment& environment) {
    log.check();
    std::vector<db::HistoryEntry> entries = log.history();
    std::ranges::reverse(entries);
    VerifiedLog all;
    for (const db::HistoryEntry& entry : entries) {
        if (environment.progress) {
            environment.progress(translatable("Verifying"),
                                 static_cast<double>(all.runs.size()) / static_cast<double>(entries.size()));
        }
        db::Run run = log.run(entry.id);
        run.summary = {.subject = entry.subject};  // a game's tables can be large, and are not compared
        all.runs.push_back(verify(log, std::move(run), overrides, environment));
        all.faulty += all.runs.back().ok() ? 0 : 1;
    }
    return all;
}

}  // namespace warcast::service
