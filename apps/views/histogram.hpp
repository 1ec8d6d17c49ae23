#pragma once

#include <warcast/odds/odds.hpp>

#include "views/sink.hpp"

namespace warcast::cli {

std::string bar_of(std::size_t length);

/// The columns that bars may take beside their figures.
std::size_t room_for_bars(const Sink& out);

struct SurvivorBin {
    std::int64_t fewest = 0;
    std::int64_t most = 0;
    double probability = 0;
};

/// At most `limit` adjoining bins of one width, but that the two at the ends also take in the faint tails.
std::vector<SurvivorBin> bins_of(const std::vector<Odds::Survivors>& distribution, std::int64_t limit);

/// Of the survivors in a victory. Prints nothing if there are no dice, or hardly any victories.
void print_histogram(Sink& out, const Odds& odds);

}  // namespace warcast::cli
