#include "views/chance.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "views/lines.hpp"

namespace warcast::cli {
namespace {

constexpr double least_chance_shown = 0.0001;

Message plain_percent(double chance) { return msg("{}%", numeral(fmt::format("{:.2f}", 100 * chance))); }

}  // namespace

Message percent_words(double chance) {
    if (chance <= 0 || chance >= 1) {
        return msg("{}%", chance <= 0 ? 0 : 100);
    }
    if (chance < least_chance_shown) {
        return verbatim("<{}", plain_percent(least_chance_shown));
    }
    return chance > 1 - least_chance_shown ? verbatim(">{}", plain_percent(1 - least_chance_shown))
                                           : plain_percent(chance);
}

Message chance_words(double chance, const Odds& odds) {
    if (!odds.uses_chance || (chance > 0 && chance < 1)) {
        return percent_words(chance);
    }
    const double doubt = std::max(odds.error, least_chance_shown);
    return chance <= 0 ? verbatim("<{}", plain_percent(doubt)) : verbatim(">{}", plain_percent(1 - doubt));
}

Message mean_words(double mean) {
    const std::int64_t hundredths = std::llround(100 * mean);
    return numeral(fmt::format("{}.{:02}", numeral(hundredths / 100).english(), hundredths % 100));
}

const char* name_of(OddsMethod method) { return method == OddsMethod::exact ? "exact" : "sampled"; }

Message method_words(const Odds& odds) {
    if (odds.method == OddsMethod::sampled) {
        const Message margin = plain_percent(std::max(odds.error, least_chance_shown));
        const Message method = msg(
            "These odds are sampled, since exact ones would take too long: ±{} at 95% confidence.", margin);
        return odds.trials == 0
                   ? method
                   : verbatim("{} {}", method,
                              plural("They rest on {} run.", "They rest on {} runs.", odds.trials));
    }
    return odds.uses_chance ? msg("These odds are exact.") : msg("These odds are exact: no dice are rolled.");
}

void add_seed(Json& json, std::optional<std::uint64_t> seed) {
    if (seed) {
        json["seed"] = std::to_string(*seed);
    }
}

void print_luck(Sink& out, std::optional<std::uint64_t> seed) {
    if (seed) {
        out.line(msg("Dice were rolled, so this is one result of many. --odds gives the chances."));
        print_seed(out, *seed);
    }
}

}  // namespace warcast::cli
