#include <algorithm>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/map/numbers.hpp>
#include <warcast/map/squads.hpp>

namespace warcast::parsing {
namespace {

Message what_is_wrong(std::span<const std::string_view> squad, std::size_t position) {
    if (squad.empty()) {
        return msg("squad {} is missing: a + must stand between two squads", position);
    }
    const std::string typed = quote(joined(squad, " ").english());
    if (squad.size() > 2) {
        return msg("squad {}, {}, is more than a count and a race", position, typed);
    }
    if (squad.size() == 2) {
        return msg("squad {}, {}, has its race before its count", position, typed);
    }
    return resembles_count(squad[0]) ? msg("squad {}, {}, lacks its race", position, typed)
                                     : msg("squad {}, {}, lacks its count", position, typed);
}

/// A spreadsheet writes a large count as 1E+11. That stays one word, so that it is refused as a number.
std::size_t word_length(std::string_view text) {
    constexpr std::string_view word_ends = "+ \t";
    const std::size_t length = std::clamp<std::size_t>(text.find_first_of(word_ends), 1, text.size());
    const bool has_exponent = has_digit(text.substr(0, 1)) && same_word(text.substr(length - 1, 2), "E+");
    return has_exponent ? std::min(text.find_first_of(word_ends, length + 1), text.size()) : length;
}

}  // namespace

void add_words(Words& words, std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = word_length(text);
        if (text[0] != ' ' && text[0] != '\t') {
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
}

bool resembles_count(std::string_view word) { return has_digit(word.substr(0, 1)) || is_numeric(word); }

WrittenSquads read_squads(std::span<const std::string_view> words) {
    WrittenSquads written;
    std::int64_t standing = 0;
    for (std::size_t first = 0; first <= words.size();) {
        const auto rest = words.subspan(first);
        const std::span squad(rest.begin(), std::ranges::find(rest, plus));
        if (squad.size() != 2 || (!resembles_count(squad[0]) && is_numeric(squad[1]))) {
            written.fault = fault_of(what_is_wrong(squad, written.squads.size() + 1), squads_form());
            return written;
        }
        written.squads.push_back({squad[0], squad[1]});
        standing += read_number(squad[0]).value > 0 ? 1 : 0;
        first += squad.size() + 1;
    }
    if (standing > limits::squads) {
        written.fault = fault_of(msg("{} squads are past the limit of {}", standing, limits::squads),
                                 msg("merge some of them, or leave some out"));
    }
    return written;
}

Message squads_form() { return msg("write each squad as COUNT RACE, and join them with +"); }

Fault head_count_fault() {
    return fault_of(msg("the squads together are past the limit of {} warriors", limits::warriors));
}

}  // namespace warcast::parsing
