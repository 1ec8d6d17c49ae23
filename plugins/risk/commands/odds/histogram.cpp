#include "commands/odds/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "commands/common/words.hpp"

namespace risk {
namespace {

constexpr Troops most_bars = 14;
constexpr int longest_bar = 28;
constexpr double too_rare = 0.001;

/// The range of survivors that is likely enough to draw. It is empty where `most` is below `fewest`.
struct Likely {
    Troops fewest;
    Troops most;

    [[nodiscard]] Troops bars(Troops width) const {
        return most < fewest ? 0 : (most - 1) / width - (fewest - 1) / width + 1;
    }
};

Likely likely(const Tally& tally) {
    Likely range{tally.fewest(), tally.most()};
    for (double cut = 0; range.most >= range.fewest && (cut += tally[range.most]) < too_rare;) {
        --range.most;
    }
    for (double cut = 0; range.fewest < range.most && (cut += tally[range.fewest]) < too_rare;) {
        ++range.fewest;
    }
    return range;
}

/// One way for the battle to end.
struct Ending {
    Message heading;
    int colour;  ///< the terminal's code
    const Tally& left;
    bool most_first = false;
    Likely range = likely(left);
};

/// The first of 1, 2, 5, 10, 20, 50... that needs no more than most_bars.
Troops troops_per_bar(std::span<const Ending> endings) {
    for (Troops decade = 1;; decade *= 10) {
        for (const Troops width : {decade, 2 * decade, 5 * decade}) {
            Troops bars = 0;
            for (const Ending& ending : endings) {
                bars += ending.range.bars(width);
            }
            if (bars <= most_bars) {
                return width;
            }
        }
    }
}

struct Bar {
    const Ending* ending;
    Message left;
    double chance;
};

void add_bars(std::vector<Bar>& bars, const Ending& ending, Troops width) {
    const Troops first = (ending.range.fewest - 1) / width;
    const Troops count = ending.range.bars(width);
    for (Troops i = 0; i < count; ++i) {
        const Troops low = (first + (ending.most_first ? count - 1 - i : i)) * width + 1;
        const Troops high = std::min(low + width - 1, ending.left.most());
        bars.push_back({&ending, low == high ? numeral(low) : verbatim("{}-{}", low, high),
                        ending.left.between(low, high)});
    }
}

}  // namespace

std::string histogram(const warcast::sdk::Session& session, const Outcomes& outcomes) {
    constexpr int red = 31;
    constexpr int yellow = 33;
    constexpr int blue = 34;
    std::vector<Ending> endings{{msg("Attacker wins with"), red, outcomes.wins, true}};
    if (!outcomes.retreats.defenders.empty()) {
        endings.push_back({msg("Retreat, defenders left"), yellow, outcomes.retreats.defenders});
    }
    endings.push_back({msg("Defender holds with"), blue, outcomes.defeats});

    const Troops width = troops_per_bar(endings);
    std::vector<Bar> bars;
    std::size_t heading_width = 0;
    for (const Ending& ending : endings) {
        add_bars(bars, ending, width);
        heading_width = std::max(heading_width, width_of(session.words(ending.heading)));
    }

    std::size_t label_width = 0;
    double tallest = 0;
    for (const Bar& bar : bars) {
        label_width = std::max(label_width, width_of(session.words(bar.left)));
        tallest = std::max(tallest, bar.chance);
    }

    std::string text;
    const Bar* above = nullptr;
    for (const Bar& bar : bars) {
        const bool first = above == nullptr || above->ending != bar.ending;
        const auto eighths =
            static_cast<std::size_t>(std::max(1L, std::lround(longest_bar * bar.chance / tallest * 8)));
        std::string drawn = warcast::bundled::bar_of(eighths / 8, eighths % 8);
        if (session.colour()) {
            drawn = fmt::format("\x1b[{}m{}\x1b[0m", bar.ending->colour, drawn);
        }
        text += fmt::format("{:<{}}  {:>{}}  {:>7}  {}\n", first ? session.words(bar.ending->heading) : "",
                            heading_width, session.words(bar.left), label_width,
                            session.words(percent(bar.chance)), drawn);
        above = &bar;
    }
    return text;
}

}  // namespace risk
