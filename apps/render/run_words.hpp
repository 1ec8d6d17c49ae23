// The log stores English. These give a run's words in a form that any language can show.
#pragma once

#include <string>

#include <warcast/db/event_log.hpp>
#include <warcast/events/event.hpp>
#include <warcast/language/language.hpp>

#include "commands/log/stats_work.hpp"
#include "render/narrator.hpp"

namespace warcast::app {

/// Whose catalogue has the run's words. Empty for a campaign or a battle.
std::string game_of(const db::Run& run);

/// A map's file name, or who fought whom.
Message subject_words(const db::Run& run, const Language& language);
Message subject_words(const db::HistoryEntry& entry, const Language& language);

/// One word.
Message outcome_words(const db::Run& run, const Language& language);
Message outcome_words(const db::HistoryEntry& entry, const Language& language);

/// One sentence. That of a campaign or a battle is its last event, which is read from the log.
Message headline_words(const db::EventLog& log, const db::Run& run, const Language& language);
Message headline_words(const service::Analysis& analysis, const Language& language);

Message event_words(const Event& event, const db::Run& run, const Language& language);

Background background_of(const db::Run& run);

}  // namespace warcast::app
