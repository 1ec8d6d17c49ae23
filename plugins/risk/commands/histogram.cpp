#include "commands/histogram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "commands/words.hpp"

namespace risk {
namespace {

constexpr Troops most_bars = 14;
constexpr int longest_bar = 28;
constexpr double too_rare = 0.001;

/// The troops left that are worth a bar. It is empty where `most` is below `fewest`.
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

/// The first of 1, 2, 5, 10, 20, 50... that needs no more than most_bars.
Troops troops_a_bar(Likely wins, Likely defeats) {
    for (Troops decade = 1;; decade *= 10) {
        for (const Troops width : {decade, 2 * decade, 5 * decade}) {
            if (wins.bars(width) + defeats.bars(width) <= most_bars) {
                return width;
            }
        }
    }
}

struct Bar {
    Side winner;
    Message left;
    double chance;
};

void add_bars(std::vector<Bar>& bars, Side winner, const Tally& tally, Likely range, Troops width) {
    const Troops first = (range.fewest - 1) / width;
    for (Troops bar = first; bar < first + range.bars(width); ++bar) {
        const Troops low = bar * width + 1;
        const Troops high = std::min(low + width - 1, tally.most());
        bars.push_back(
            {winner, low == high ? numeral(low) : verbatim("{}-{}", low, high), tally.between(low, high)});
    }
}

std::string blocks(double length) {
    constexpr std::array eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto filled = static_cast<std::size_t>(std::max(1L, std::lround(length * 8)));
    return fmt::format("{:█<{}}{}", "", filled / 8, eighths[filled % 8]);
}

}  // namespace

std::string histogram(const warcast::sdk::Session& session, const Outcomes& outcomes) {
    const Likely wins = likely(outcomes.wins);
    const Likely defeats = likely(outcomes.defeats);
    const Troops width = troops_a_bar(wins, defeats);

    std::vector<Bar> bars;
    add_bars(bars, Side::attacker, outcomes.wins, wins, width);
    std::reverse(bars.begin(), bars.end());
    add_bars(bars, Side::defender, outcomes.defeats, defeats, width);

    std::size_t label_width = 0;
    double tallest = 0;
    for (const Bar& bar : bars) {
        label_width = std::max(label_width, width_of(session.words(bar.left)));
        tallest = std::max(tallest, bar.chance);
    }

    const std::string won = session.words(msg("Attacker wins with"));
    const std::string held = session.words(msg("Defender holds with"));
    const std::size_t heading_width = std::max(width_of(won), width_of(held));

    std::string text;
    const Bar* above = nullptr;
    for (const Bar& bar : bars) {
        const bool attacker = bar.winner == Side::attacker;
        const std::string& heading = attacker ? won : held;
        std::string drawn = blocks(longest_bar * bar.chance / tallest);
        if (session.colour()) {
            drawn = fmt::format("\x1b[{}m{}\x1b[0m", attacker ? 31 : 34, drawn);
        }
        text += fmt::format("{:<{}}  {:>{}}  {:>7}  {}\n",
                            above != nullptr && above->winner == bar.winner ? "" : heading, heading_width,
                            session.words(bar.left), label_width, session.words(percent(bar.chance)), drawn);
        above = &bar;
    }
    return text;
}

}  // namespace risk
