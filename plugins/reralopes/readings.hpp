// Where the exercise can be read in more than one way. The first choice of each is the usual reading.
#pragma once

#include <warcast/sdk/plugin.hpp>

namespace readings {

using warcast::sdk::Facts;
using warcast::sdk::Setting;
using warcast::sdk::translatable;

inline constexpr Setting pattern{.name = "pattern",
                                 .help = translatable("It misses 2 of every 4 attacks. Which ones?"),
                                 .choices = {{{"HM", translatable("Hit, miss, hit, miss")},
                                              {"MH", translatable("Miss, hit, miss, hit")},
                                              {"HHMM", translatable("Two hits, then two misses")},
                                              {"MMHH", translatable("Two misses, then two hits")},
                                              {"random", translatable("Any, by the toss of a coin")}}}};

inline constexpr Setting focus{
    .name = "focus",
    .help = translatable("After a rest its next 3 attacks deal double. Is a miss one of them?"),
    .choices = {{{"attacks", translatable("Yes: every attack uses up focus")},
                 {"hits", translatable("No: only hits use it up")}}}};

inline bool misses_use_focus(const Facts& facts) { return facts.choice(focus) == "attacks"; }

}  // namespace readings
