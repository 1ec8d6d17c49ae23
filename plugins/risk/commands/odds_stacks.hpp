// `odds 8+6 10`: several stacks attack one territory in turn.
#pragma once

#include <string_view>

#include "commands/setup.hpp"

namespace risk {

/// Whether the attackers are typed as "8+6". A plus in front is only a sign.
bool names_stacks(std::string_view attackers);

void answer_for_stacks(const Session& session, const Setup& setup, const Targets& targets,
                       std::string_view attackers);

}  // namespace risk
