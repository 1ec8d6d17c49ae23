// Where the exercise can be read in more than one way. The first choice of each is the usual reading.
#pragma once

#include <warcast/sdk/plugin.hpp>

namespace readings {

using warcast::sdk::Facts;
using warcast::sdk::Setting;
using warcast::sdk::translatable;

inline constexpr Setting first_blow{
    .name = "first_blow",
    .help = translatable("It deals 3 more for each attack made. Does the attack under way count?"),
    .choices = {{{"plain", translatable("No: it deals 56, 59, 62 and so on")},
                 {"raised", translatable("Yes: it deals 59, 62, 65 and so on")}}}};

inline bool counts_this_attack(const Facts& facts) { return facts.choice(first_blow) == "raised"; }

}  // namespace readings
