// What the answers of `odds` share, for one army or for several stacks.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "commands/setup.hpp"

namespace risk {

/// At least 90% of battles leave a number of troops between these two, both included.
std::vector<Troops> usual_range(const Tally& left);

Message survivors_line(Side side, const Tally& left);

/// A whole line, or nothing where the attacker never breaks off.
std::string retreat_line(const Session& session, double chance, bool certain);

/// Of the stage's number, its troops, its chance and its attackers.
using StageHeadings = std::array<Message, 4>;

std::string stage_table(const Session& session, const StageHeadings& headings,
                        const std::vector<Message>& troops, const std::vector<Stage>& stages);

/// A line for each territory whose dice the line of rules does not show.
std::string own_rules_lines(const Session& session, const Setup& setup, const Targets& targets);

}  // namespace risk
