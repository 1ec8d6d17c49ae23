#include <algorithm>

#include <warcast/map/parsing/mixed_village.hpp>

namespace warcast::parsing {
namespace {

Words words_between(const Fields& fields, std::size_t first, std::size_t end) {
    Words words;
    for (std::size_t index = first; index < end; ++index) {
        add_words(words, fields[index]);
    }
    return words;
}

/// Gives a better mend for the faults that only a map's line can have.
Fault with_village_mend(const Fault& fault, const Words& words) {
    if (std::any_of(words.begin(), words.end() - 1, names_side)) {
        return fault_of(fault.cause_words, msg("give the side once, after the last squad"));
    }
    if (words.size() > 2 && words[0] != plus && !resembles_count(words[0]) && is_numeric(words[1])) {
        return fault_of(fault.cause_words, msg("put a name with spaces in straight quotes, as \"San Juan\""));
    }
    return fault;
}

}  // namespace

std::optional<MixedVillage> read_mixed_village(const Fields& fields, const Races& races) {
    const Words words = words_between(fields, 1, fields.size());
    const auto last_plus = std::find(words.rbegin(), words.rend(), plus);
    const auto is_race_or_side = [&](std::string_view word) {
        return names_side(word) || races.is_loaded(word);
    };
    if (last_plus == words.rend() || std::ranges::none_of(words, is_race_or_side)) {
        return std::nullopt;
    }
    // A word that follows the last squad's count and race is the side, even if it is misspelt.
    const bool has_side =
        names_side(words.back()) || (last_plus - words.rbegin() > 2 && !races.is_loaded(words.back()));
    MixedVillage village{read_squads(std::span(words).first(words.size() - (has_side ? 1 : 0))),
                         words.back()};
    if (village.fault) {
        village.fault = with_village_mend(*village.fault, words);
    } else if (!has_side) {
        village.fault = fault_of(msg("a field is missing: this village lacks its side"),
                                 msg("end the line with propio, aliado or enemigo"));
    }
    return village;
}

std::size_t mixed_village_length(const Fields& fields, std::size_t at) {
    if (!has_plus(fields[at + 2]) && !has_plus(fields[at + 3])) {
        return 0;
    }
    std::size_t side = at + 1;
    while (side < fields.size() && !names_side(fields[side])) {
        ++side;
    }
    const WrittenSquads written = read_squads(words_between(fields, at + 1, side));
    return !written.fault && written.squads.size() > 1 ? side + 1 - at : 0;
}

}  // namespace warcast::parsing
