// A rule for breaking off that stops an attack before its first wave.
#pragma once

#include <optional>

#include "commands/setup.hpp"

namespace risk {

/// A sentence that names the rule, if there is one.
std::optional<Message> stop_before(const Setup& setup, const Territory& territory, Troops fighters);

void refuse_if_never_begun(const Setup& setup, const Territory& territory, Troops fighters);

}  // namespace risk
