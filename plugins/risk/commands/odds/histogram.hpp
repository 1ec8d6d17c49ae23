#pragma once

#include <string>

#include <warcast/sdk/session.hpp>

#include "odds/outcomes.hpp"

namespace risk {

/// About a dozen lines of bars, from the attacker's best results to the worst. The rarest are left out.
std::string histogram(const warcast::sdk::Session& session, const Outcomes& outcomes);

}  // namespace risk
