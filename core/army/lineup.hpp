// A line of squads by the names of their races, as users write it and as answers give it.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include <warcast/base/message.hpp>

namespace warcast {

struct NamedSquad {
    std::string race;
    std::int64_t count = 0;

    friend std::strong_ordering operator<=>(const NamedSquad&, const NamedSquad&) = default;
};

/// Squads, front first.
using Lineup = std::vector<NamedSquad>;

/// The positions of a lineup's squads, counted from 1, in the order in which they are to stand.
using SquadOrder = std::vector<std::int64_t>;

std::int64_t head_count(const Lineup& lineup);

/// The same line without its squads of 0, and with neighbours of one race merged.
Lineup merged(const Lineup& lineup);

/// An empty order leaves the lineup as it is. Throws InputError for a position that has no squad.
Lineup in_order(const Lineup& lineup, const SquadOrder& order);

/// Internal. Empties a lineup of one squad, since events and logs list only the lines that are mixed.
Lineup if_mixed(Lineup lineup);

/// Internal. "40 Nortaichian + 10 Wrives". A long line is cut short, with the number of squads left out.
Message lineup_words(const Lineup& lineup);

}  // namespace warcast
