#pragma once

#include <optional>
#include <string>
#include <vector>

#include <warcast/base/progress.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/event.hpp>

namespace warcast::db {

/// The first place where a run and its replaying part ways. An event is absent if its side had ended.
struct Difference {
    std::int64_t seq = 0;
    std::optional<Event> recorded;
    std::optional<Event> replayed;
};

struct PluginPair {
    PluginStamp recorded;
    std::optional<PluginStamp> loaded;  ///< none if it is missing
};

/// How a run ended. A plan's is that of its recorded march.
struct Ending {
    std::string outcome;
    std::optional<std::int64_t> survivors = std::nullopt;        ///< a game has none
    std::optional<std::int64_t> days = std::nullopt;             ///< only a march that set out has them
    std::optional<std::int64_t> enemy_survivors = std::nullopt;  ///< only a lone battle has them

    friend bool operator==(const Ending&, const Ending&) = default;
};

struct Verification {
    std::vector<PluginPair> plugins;
    std::optional<Difference> difference;
    std::string failure;                           ///< why the run could not be played, or not to its end
    Message failure_words = {};                    ///< internal: the same, for other languages
    std::vector<std::string> stored_scripts = {};  ///< the files that were played from the log's copy
    std::optional<Ending> was = std::nullopt;      ///< set if the run does not verify
    std::optional<Ending> now = std::nullopt;      ///< set if it differs, and could be played to its end

    [[nodiscard]] bool ok() const { return !difference && failure.empty(); }
};

/// Plays a run again from what the log holds, with its seed, its own overrides and then `more_overrides`, and
/// compares every event. A run that differs is still played to its end. A script that the roster lacks is
/// taken from the log.
/// Wording is not compared, nor the Unicode form of a name, nor the way that repeats are folded.
Verification verify(const EventLog& log, const Run& run, Roster roster,
                    const std::vector<std::string>& more_overrides = {}, const Progress& progress = {});

}  // namespace warcast::db
