// How chances are put, in words and in JSON.
#pragma once

#include <optional>

#include <warcast/base/json.hpp>
#include <warcast/odds/odds.hpp>
#include <warcast/sdk/bundled/figures.hpp>

#include "render/table.hpp"

namespace warcast::app {

using bundled::mean_words;

/// "48.48%". Only 0 gives "0%" and only 1 gives "100%": what is near them is "<0.01%" or ">99.99%".
Message percent_words(double chance);

/// One chance from an Odds. Its figure may be rounded or sampled, so what is proved of it is kept apart.
struct Chance {
    double figure = 0;
    bool can_happen = true;
    bool can_fail = true;
};

/// "0%" and "100%" only where that is proved. A sampled chance is its 95% interval: "61.20%–99.75%".
Message chance_words(const Chance& chance, const Odds& odds);

/// The chance of a victory, as chance_words puts it.
Message win_words(const Odds& odds);

/// Adds `runs` and the `interval` of the chance of a victory, if the odds are sampled.
void add_sample(Json& json, const std::optional<Odds>& odds);

/// "exact" or "sampled".
const char* name_of(OddsMethod method);

/// A sentence on how the odds were found.
Message method_words(const Odds& odds);

/// The advice for odds that have `too_many_rolls`.
Message many_rolls_words();

/// A sentence on the village where a march with these odds most often ends.
Message failure_words(const std::string& village, const Odds& odds);

/// Both do nothing for a run that left nothing to chance.
void add_seed(Json& json, std::optional<std::uint64_t> seed);
void print_luck(Sink& out, std::optional<std::uint64_t> seed);

}  // namespace warcast::app
