// How warcast and its bundled plugins show a chance, a mean and a bar. It is not installed.
#pragma once

#include <array>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include <warcast/sdk/message.hpp>

namespace warcast::bundled {

/// "56.76%", rounded to the nearest.
inline sdk::Message plain_percent(double chance, int decimals = 2) {
    return sdk::msg("{}%", sdk::numeral(fmt::format("{:.{}f}", 100 * chance, decimals)));
}

/// "56.76%". Only a `certain` chance is shown as 0% or 100%; any other stops at "<0.01%" or ">99.99%".
inline sdk::Message percent(double chance, bool certain = false, int decimals = 2) {
    const double least = std::pow(10, -decimals);
    if (100 * chance < least) {
        return certain ? plain_percent(0, 0) : sdk::verbatim("<{}", plain_percent(least / 100, decimals));
    }
    if (100 * chance > 100 - least) {
        return certain ? plain_percent(1, 0)
                       : sdk::verbatim(">{}", plain_percent(1 - (least / 100), decimals));
    }
    return plain_percent(chance, decimals);
}

/// "1,234.57": a mean, to two decimals and with its digits grouped.
inline sdk::Message mean_words(double mean) {
    const long long hundredths = std::llround(100 * mean);
    return sdk::numeral(fmt::format("{}.{:02}", sdk::numeral(hundredths / 100).english(), hundredths % 100));
}

/// A histogram's bar, of whole columns and then 0 to 7 eighths of one.
inline std::string bar_of(std::size_t columns, std::size_t eighths = 0) {
    constexpr std::array ends{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    return fmt::format("{:█<{}}{}", "", columns, ends.at(eighths));
}

}  // namespace warcast::bundled
