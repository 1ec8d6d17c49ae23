// Squads as people write them, in a map or on the command line: COUNT RACE + COUNT RACE.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <warcast/map/fault.hpp>

namespace warcast::parsing {

using Words = std::vector<std::string_view>;

inline constexpr std::string_view plus = "+";

/// Adds the text's words. A + is a word of its own, with or without spaces round it.
void add_words(Words& words, std::string_view text);

/// Whether a word was meant as a count. No race's name begins as a number does.
bool resembles_count(std::string_view word);

/// Neither word has been checked.
struct WrittenSquad {
    std::string_view count;
    std::string_view race;
};

struct WrittenSquads {
    std::vector<WrittenSquad> squads;
    std::optional<Fault> fault;  ///< of the first squad that is not two words, or of too many squads
};

/// Splits the words at each +, and stops at the first faulty squad.
WrittenSquads read_squads(std::span<const std::string_view> words);

/// The mend for squads that are written wrongly.
Message squads_form();

/// The fault of squads that are too many warriors together.
Fault head_count_fault();

}  // namespace warcast::parsing
