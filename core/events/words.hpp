// The one wording of events, for the terminal, the log and the report.
#pragma once

#include <warcast/base/message.hpp>
#include <warcast/events/event.hpp>

namespace warcast {

/// What describe(Event) gives in English. A game's text comes as it is: see Language::recognise.
Message words_of(const Event& event);

/// What a rest did to the front unit. Empty if its log did not keep that.
Message effect_words(const event::Rest& rest);

Message word_of(Outcome outcome);
Message word_of(Side side);

inline Message warriors_words(std::int64_t count) { return plural("{} warrior", "{} warriors", count); }
inline Message days_words(std::int64_t count) { return plural("{} day", "{} days", count); }
inline Message turns_words(std::int64_t count) { return plural("{} turn", "{} turns", count); }
inline Message events_words(std::int64_t count) { return plural("{} event", "{} events", count); }

}  // namespace warcast
