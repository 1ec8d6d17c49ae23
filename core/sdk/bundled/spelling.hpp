// "Did you mean ...?", for warcast and its bundled plugins. This folder is not installed.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warcast::bundled {

constexpr char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The optimal string alignment distance: how many letters must be inserted, dropped, changed, or swapped
/// with a neighbour. Letter case is ignored.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    const auto same = [&](std::size_t i, std::size_t j) {
        return ascii_lower(a[i - 1]) == ascii_lower(b[j - 1]);
    };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// The candidate that `word` most likely misspells, if any is near.
inline std::optional<std::string> closest(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longest_word = 64;
    std::optional<std::string> best;
    std::size_t fewest = 4;
    for (const std::string& candidate : candidates) {
        const std::size_t length = std::max(word.size(), candidate.size());
        if (length > longest_word) {
            continue;
        }
        if (const std::size_t edits = edit_distance(word, candidate);
            edits < fewest && 3 * edits <= length + 1) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

}  // namespace warcast::bundled
