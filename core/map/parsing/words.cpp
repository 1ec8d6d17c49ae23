#include <algorithm>
#include <array>

#include <warcast/base/text.hpp>
#include <warcast/map/parsing/words.hpp>

namespace warcast::parsing {
namespace {

struct SideWord {
    std::string_view word;
    Allegiance side;
};

constexpr std::array<SideWord, 19> side_words{{
    {"propio", Allegiance::own},  {"aliado", Allegiance::ally},  {"enemigo", Allegiance::enemy},
    {"own", Allegiance::own},     {"ally", Allegiance::ally},    {"enemy", Allegiance::enemy},
    {"propios", Allegiance::own}, {"aliados", Allegiance::ally}, {"enemigos", Allegiance::enemy},
    {"propia", Allegiance::own},  {"aliada", Allegiance::ally},  {"enemiga", Allegiance::enemy},
    {"propias", Allegiance::own}, {"aliadas", Allegiance::ally}, {"enemigas", Allegiance::enemy},
    {"allied", Allegiance::ally}, {"allies", Allegiance::ally},  {"enemies", Allegiance::enemy},
    {"owned", Allegiance::own},
}};

}  // namespace

std::optional<Allegiance> read_side(std::string_view field) {
    const auto found = std::ranges::find_if(
        side_words, [field](const SideWord& known) { return same_word(known.word, field); });
    return found == side_words.end() ? std::nullopt : std::optional(found->side);
}

Fault side_fault(std::string_view field) {
    std::vector<std::string> words;
    words.reserve(side_words.size());
    for (const SideWord& known : side_words) {
        words.emplace_back(known.word);
    }
    const auto likely = closest(field, words);
    return fault_of(msg("unknown side {}", quote(field)),
                    likely ? msg("did you mean {}?", *likely)
                           : msg("write propio, aliado or enemigo (or own, ally or enemy)"));
}

std::optional<std::uint32_t> Races::read(std::string_view field) {
    auto found = std::ranges::find(names_, field);
    if (found == names_.end()) {
        const Race* race = roster_ == nullptr ? nullptr : roster_->find_race(field);
        if (roster_ != nullptr && race == nullptr) {
            return std::nullopt;
        }
        const std::string_view name = race == nullptr ? field : race->name();
        found = std::ranges::find_if(names_, [name](const std::string& met) { return same_word(met, name); });
        found = found == names_.end() ? names_.emplace(found, name) : found;
    }
    return static_cast<std::uint32_t>(found - names_.begin());
}

Fault Races::fault(std::string_view field) const {
    return fault_of(msg("unknown race {}", quote(field)), roster_->advice_words(field));
}

}  // namespace warcast::parsing
