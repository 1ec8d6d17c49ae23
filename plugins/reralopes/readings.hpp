// Where the statement can be read in more than one way. The first choice of each is the usual reading.
#pragma once

#include <warcast/sdk/plugin.hpp>

namespace readings {

using warcast::sdk::Setting;
using warcast::sdk::translatable;

inline constexpr Setting pattern{.name = "pattern",
                                 .help = translatable("It misses 2 of every 4 attacks. Which ones?"),
                                 .choices = {{{"HM", translatable("Hit, miss, hit, miss")},
                                              {"MH", translatable("Miss, hit, miss, hit")},
                                              {"HHMM", translatable("Two hits, then two misses")},
                                              {"MMHH", translatable("Two misses, then two hits")},
                                              {"random", translatable("Any, by the toss of a coin")}}}};

}  // namespace readings
