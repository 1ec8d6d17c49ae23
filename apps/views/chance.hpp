// How chances are put, in words and in JSON.
#pragma once

#include <optional>

#include <warcast/base/json.hpp>
#include <warcast/odds/odds.hpp>

#include "views/table.hpp"

namespace warcast::cli {

/// "48.48%". Only 0 gives "0%" and only 1 gives "100%": what is near them is "<0.01%" or ">99.99%".
Message percent_words(double chance);

/// The same, for one of the chances in `odds`. Where dice are rolled, 0 and 1 may be rounded or sampled
/// figures, so they are not called certain.
Message chance_words(double chance, const Odds& odds);

/// A mean, to two decimals and with its digits grouped.
Message mean_words(double mean);

/// "exact" or "sampled".
const char* name_of(OddsMethod method);

/// A sentence on how the odds were found.
Message method_words(const Odds& odds);

/// Both do nothing for a run that left nothing to chance.
void add_seed(Json& json, std::optional<std::uint64_t> seed);
void print_luck(Sink& out, std::optional<std::uint64_t> seed);

}  // namespace warcast::cli
