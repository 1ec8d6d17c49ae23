// Reads the question that `fortify` answers, and refuses one past its limits.
#pragma once

#include <vector>

#include "commands/setup.hpp"
#include "odds/front.hpp"

namespace risk {

inline constexpr warcast::sdk::Option new_troops_option{
    .name = "TROOPS", .help = translatable("The new defenders to place, up to 1,000"), .required = true};
inline constexpr warcast::sdk::Option fronts_option{
    .name = "FRONTS",
    .help = translatable(
        "Each attack that you fear: 8v4 is 8 attackers against your 4, 8v4:d8 has its own dice, and "
        "16v8,3,2 is a chain, which falls with its last territory"),
    .required = true,
    .list = true};

struct Board {
    Troops new_troops = 0;
    std::vector<Front> fronts;
};

Board read_board(const Session& session, const Setup& setup);

}  // namespace risk
