#include "render/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "render/chance.hpp"

namespace warcast::app {
namespace {

/// The survivors of the entry at which the running total passes `tail`, which must be below the total.
std::int64_t survivors_past(auto&& entries, double tail) {
    return std::ranges::find_if(
               entries, [&tail](const Odds::Survivors& entry) { return (tail -= entry.probability) < 0; })
        ->survivors;
}

struct SurvivorBin {
    std::int64_t fewest = 0;
    std::int64_t most = 0;
    double probability = 0;
};

/// At most `limit` adjoining bins of one width. The first and the last also take in the unlikely tails.
std::vector<SurvivorBin> bins_of(const std::vector<Odds::Survivors>& distribution, std::int64_t limit) {
    double total = 0;
    for (const Odds::Survivors& entry : distribution) {
        total += entry.probability;
    }
    if (total <= 0) {
        return {};
    }
    const double tail = total / 1000;
    const std::int64_t low = survivors_past(distribution, tail);
    const std::int64_t high = survivors_past(distribution | std::views::reverse, tail);
    const std::int64_t width = ((high - low) / limit) + 1;

    std::vector<SurvivorBin> bins;
    for (std::int64_t fewest = low; fewest <= high; fewest += width) {
        bins.push_back({fewest, fewest + width - 1});
    }
    for (const auto& [survivors, probability] : distribution) {
        bins[static_cast<std::size_t>((std::clamp(survivors, low, high) - low) / width)].probability +=
            probability;
    }
    bins.front().fewest = distribution.front().survivors;
    bins.back().most = distribution.back().survivors;
    return bins;
}

/// The chance of a victory with survivors in the bin.
Chance chance_of(const SurvivorBin& bin, const Odds& odds) {
    if (!odds.possible_survivors) {
        return {bin.probability};
    }
    const auto within = [&bin](std::int64_t survivors) {
        return survivors >= bin.fewest && survivors <= bin.most;
    };
    return {bin.probability, std::ranges::any_of(*odds.possible_survivors, within),
            odds.possible.defeat || odds.possible.stalemate ||
                !std::ranges::all_of(*odds.possible_survivors, within)};
}

}  // namespace

std::size_t room_for_bars(const Sink& out) {
    constexpr std::size_t for_figures = 44;
    return std::clamp(out.display().width, for_figures + 8, for_figures + 36) - for_figures;
}

void print_histogram(Sink& out, const Odds& odds) {
    constexpr double too_rare_to_draw = 0.001;
    constexpr std::int64_t most_rows = 12;
    const auto longest_bar = static_cast<double>(room_for_bars(out));
    const bool too_few_runs = odds.method == OddsMethod::sampled && odds.trials < 10 * most_rows;
    if (!odds.uses_chance || odds.win < too_rare_to_draw || too_few_runs) {
        return;
    }
    const std::vector<SurvivorBin> bins = bins_of(odds.distribution, most_rows);
    double likeliest = 0;
    for (const SurvivorBin& bin : bins) {
        likeliest = std::max(likeliest, bin.probability);
    }
    TextTable table{.columns = {msg("Survivors"), msg("Chance"), {}}};
    for (const SurvivorBin& bin : bins) {
        const auto [fewest, most, probability] = bin;
        table.rows.push_back(
            {fewest == most ? numeral(most) : verbatim("{}–{}", fewest, most),
             chance_words(chance_of(bin, odds), odds),
             bar_of(static_cast<std::size_t>(std::lround(longest_bar * probability / likeliest)))});
    }
    align_right(out, table, {0, 1});
    out.line();
    print_table(out, table);
}

}  // namespace warcast::app
