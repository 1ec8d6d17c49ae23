#include <algorithm>

#include <warcast/map/parsing/mixed_village.hpp>

namespace warcast::parsing {

std::optional<MixedVillage> read_mixed_village(const Fields& fields, const Races& races) {
    Words words;
    for (std::size_t index = 1; index < fields.size(); ++index) {
        add_words(words, fields[index]);
    }
    const auto last_plus = std::find(words.rbegin(), words.rend(), plus);
    const auto tells = [&](std::string_view word) { return read_side(word) || races.is_loaded(word); };
    // In `3 +40 Wrives enemy` the + is a sign.
    if (words.rend() - last_plus < 2 || std::none_of(words.rbegin(), words.rend(), tells)) {
        return std::nullopt;
    }
    const bool has_side =
        read_side(words.back()) || (last_plus - words.rbegin() > 2 && !races.is_loaded(words.back()));
    MixedVillage village{read_squads(std::span(words).first(words.size() - (has_side ? 1 : 0))),
                         words.back()};
    if (!village.fault && !has_side) {
        village.fault = fault_of(msg("a field is missing: this village lacks its side"),
                                 msg("end the line with propio, aliado or enemigo"));
    } else if (village.fault && village.squads.empty() && !resembles_count(words[0]) &&
               is_numeric(words[1])) {
        village.fault = fault_of(village.fault->cause_words,
                                 msg("put a name with spaces in straight quotes, as \"San Juan\""));
    }
    return village;
}

}  // namespace warcast::parsing
