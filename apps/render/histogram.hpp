#pragma once

#include <warcast/odds/odds.hpp>
#include <warcast/sdk/bundled/figures.hpp>

#include "render/sink.hpp"

namespace warcast::app {

using bundled::bar_of;

/// The columns that bars may take beside their figures.
std::size_t room_for_bars(const Sink& out);

/// Prints how many survive a victory. It prints nothing if there are no dice, hardly any victories, or few
/// sampled runs.
void print_histogram(Sink& out, const Odds& odds);

}  // namespace warcast::app
