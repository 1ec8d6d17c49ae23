// What `need` and `hold` share: the chance that is wanted, and how far the search for it goes.
#pragma once

#include <fmt/core.h>

#include "commands/parse.hpp"
#include "odds/fewest.hpp"

namespace risk {

inline constexpr warcast::sdk::Option chance_option{.name = "--chance",
                                                    .value = "P",
                                                    .help = translatable("The chance wanted, as 0.9 or 90%"),
                                                    .required = true};

inline Message wanted_percent(double wanted) { return numeral(fmt::format("{:.15g}%", 100 * wanted)); }

/// `usual`, or less under rules that have every number of troops tried in turn.
inline Limit search_limit(const Rules& rules, const Limit& usual) {
    constexpr Limit in_turn{5'000, translatable("a search with a bonus on the lowest die")};
    return more_never_harms(rules) || usual.troops < in_turn.troops ? usual : in_turn;
}

}  // namespace risk
