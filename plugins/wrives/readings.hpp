// Where the exercise can be read in more than one way. The first choice of each is the usual reading.
#pragma once

#include <warcast/sdk/plugin.hpp>

namespace readings {

using warcast::sdk::Facts;
using warcast::sdk::Setting;
using warcast::sdk::translatable;

inline constexpr Setting doubles{
    .name = "doubles",
    .help = translatable("It deals double damage every 2 attacks. Which ones?"),
    .choices = {{{"second", translatable("The second, the fourth, and so on")},
                 {"third", translatable("The third, the sixth, and so on: after two plain ones")},
                 {"never", translatable("None: every attack is plain")}}}};

inline constexpr Setting fresh{
    .name = "fresh",
    .help =
        translatable("After a rest it refuses to attack until it is attacked. And before its first rest?"),
    .choices = {{{"awake", translatable("It attacks from the start")},
                 {"meditating", translatable("It also holds until it is first struck")}}}};

inline bool starts_meditating(const Facts& facts) { return facts.choice(fresh) != "awake"; }

}  // namespace readings
