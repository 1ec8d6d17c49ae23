// The log stores English. These give a run's words in a form that any language can show.
#pragma once

#include <string>

#include <warcast/base/json.hpp>
#include <warcast/db/event_log.hpp>
#include <warcast/events/event.hpp>
#include <warcast/language/language.hpp>

#include "render/narrator.hpp"

namespace warcast::app {

/// Names the game whose catalogue has the run's words. It is empty for a campaign or a battle.
std::string game_of(const db::Run& run);

/// A map's file name, or who fought whom.
Message subject_words(const db::Run& run, const Language& language);
Message subject_words(const db::HistoryEntry& entry, const Language& language);

/// Says in one word how the run ended.
Message outcome_words(const db::Run& run, const Language& language);
Message outcome_words(const db::HistoryEntry& entry, const Language& language);

/// The last event of a campaign or a battle, which says how it ended. A game has none.
std::optional<Event> ending_of(const db::EventLog& log, const db::Run& run);

/// Says in one sentence how the run ended.
Message headline_words(const db::EventLog& log, const db::Run& run, const Language& language);

Message event_words(const Event& event, const db::Run& run, const Language& language);

Background background_of(const db::Run& run);

/// These name the build of a plugin by its version and its hash. With no plugin, the JSON is null.
std::string build_text(const db::PluginStamp& stamp);
Json build_json(const std::optional<db::PluginStamp>& stamp);

}  // namespace warcast::app
