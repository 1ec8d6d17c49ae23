#include "render/chance.hpp"

#include <algorithm>
#include <cmath>

#include <warcast/odds/interval.hpp>

#include "render/lines.hpp"

namespace warcast::app {
namespace {

using bundled::plain_percent;

constexpr double least_chance_shown = 0.0001;

/// The ends are rounded outwards, so that what is printed still holds.
Message interval_words(const odds::Interval& interval) {
    const Message low = plain_percent(std::floor(interval.low / least_chance_shown) * least_chance_shown);
    const Message high = plain_percent(std::ceil(interval.high / least_chance_shown) * least_chance_shown);
    if (interval.low == 0) {
        return verbatim("<{}", high);
    }
    return interval.high == 1 ? verbatim(">{}", low) : verbatim("{}–{}", low, high);
}

}  // namespace

Message percent_words(double chance) { return bundled::percent(chance, chance <= 0 || chance >= 1); }

Message chance_words(const Chance& chance, const Odds& odds) {
    if (!odds.uses_chance) {
        return percent_words(chance.figure);
    }
    if (!chance.can_happen || !chance.can_fail) {
        return percent_words(chance.can_happen ? 1 : 0);
    }
    const double figure = std::clamp(chance.figure, least_chance_shown / 2, 1 - (least_chance_shown / 2));
    if (odds.method == OddsMethod::exact) {
        return percent_words(figure);
    }
    // An older log did not keep the size of its sample.
    return odds.trials == 0 ? verbatim("~{}", plain_percent(chance.figure))
                            : interval_words(odds::confidence_interval(chance.figure, odds.trials));
}

Message win_words(const Odds& odds) {
    const auto [victory, defeat, stalemate] = odds.possible;
    return chance_words({odds.win, victory, defeat || stalemate}, odds);
}

void add_sample(Json& json, const std::optional<Odds>& odds) {
    if (odds && odds->method == OddsMethod::sampled) {
        const auto [low, high] = odds::confidence_interval(odds->win, odds->trials);
        json.update({{"runs", odds->trials}, {"interval", {low, high}}});
    }
}

const char* name_of(OddsMethod method) { return method == OddsMethod::exact ? "exact" : "sampled"; }

Message method_words(const Odds& odds) {
    if (odds.method == OddsMethod::sampled) {
        const std::int64_t victories = std::llround(odds.win * static_cast<double>(odds.trials));
        return verbatim("{} {}",
                        msg("These odds are sampled, since exact ones would take too long: each range holds "
                            "at 95% confidence."),
                        plural("They rest on {} run, with {}.", "They rest on {} runs, with {}.", odds.trials,
                               plural("{} victory", "{} victories", victories)));
    }
    return odds.uses_chance ? msg("These odds are exact.") : msg("These odds are exact: no dice are rolled.");
}

Message many_rolls_words() {
    return msg(
        "A hook rolls so often in a turn that its sequences of rolls are too many to try. To add up dice, "
        "use roll(sides, count), which counts as one roll.");
}

Message failure_words(const std::string& village, const Odds& odds) {
    return odds.uses_chance ? msg("If the march fails, it most likely fails at {}.", village)
                            : msg("The march fails at {}.", village);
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

}  // namespace warcast::app
