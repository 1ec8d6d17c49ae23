// Events as JSON, and back.
#pragma once

#include <string>
#include <string_view>

#include <warcast/events/event.hpp>

namespace warcast {

/// "strike", "battle_start", a game's own word... Valid as long as the event is.
std::string_view kind_of(const Event& event);

/// The event's own fields, as a JSON object.
std::string data_of(const Event& event);

/// One line: `seq`, `kind`, the event's own fields and, for a game's event, `text`. A game's field that
/// has one of those three names gets "data_" before it.
std::string to_json(std::int64_t seq, const Event& event);

/// The campaign event with this kind and data, if it is not a turn, faint or repeat. Throws std::exception if
/// there is none.
/// Internal: for reading the log.
Event parse_event(std::string_view kind, std::string_view data);

}  // namespace warcast
