#pragma once

#include <string>

#include <warcast/events/event.hpp>

namespace warcast {

/// The event in one plain line. Names stand as the user wrote them: escape it for wherever it goes.
std::string describe(const Event& event);

}  // namespace warcast
