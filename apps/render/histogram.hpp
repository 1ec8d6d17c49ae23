#pragma once

#include <warcast/odds/odds.hpp>

#include "render/sink.hpp"

namespace warcast::app {

std::string bar_of(std::size_t length);

/// The columns that bars may take beside their figures.
std::size_t room_for_bars(const Sink& out);

/// Of the survivors in a victory. Prints nothing if there are no dice, hardly any victories, or few sampled
/// runs.
void print_histogram(Sink& out, const Odds& odds);

}  // namespace warcast::app
