#include "web/module/history_questions.hpp"

#include <limits>

#include "render/run_words.hpp"

namespace warcast::web {

Json newest_runs(app::Context& context) {
    const db::EventLog& log = context.log();
    if (context.arguments.has("--check")) {
        log.check();
    }
    const Language& language = context.out().language();
    const auto limit = context.arguments.integer("LIMIT", 0, std::numeric_limits<std::int64_t>::max());
    Json runs = Json::array();
    for (const db::HistoryEntry& entry : log.history({.limit = limit})) {
        runs.push_back({{"run", entry.id},
                        {"time", entry.time},
                        {"command", entry.command},
                        {"outcome", entry.outcome},
                        {"subject", language(app::subject_words(entry, language))},
                        {"headline", language(app::headline_words(log, log.run(entry.id), language))}});
    }
    return {{"count", log.history().size()}, {"runs", std::move(runs)}};
}

}  // namespace warcast::web
