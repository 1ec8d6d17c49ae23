#pragma once

#include <warcast/events/event.hpp>

namespace warcast::db {

/// Whether two events agree in all but their wording, and the fields that the recorded one's `schema` lacks.
bool same_event(const Event& recorded, const Event& replayed, int schema);

}  // namespace warcast::db
