// The line of a village with several squads: ID COUNT RACE + COUNT RACE SIDE.
#pragma once

#include <optional>

#include <warcast/map/parsing/fields.hpp>
#include <warcast/map/parsing/words.hpp>
#include <warcast/map/squads.hpp>

namespace warcast::parsing {

/// The words point into the fields, and last only as long as those do.
struct MixedVillage : WrittenSquads {
    std::string_view side;  ///< not yet checked
};

inline bool has_plus(std::string_view field) { return std::ranges::find(field, '+') != field.end(); }

/// Returns nothing unless a + stands among the words after the id, and one of them is a race or a side.
std::optional<MixedVillage> read_mixed_village(const Fields& fields, const Races& races);

/// In a whole map on one line: how many fields the mixed village that begins at `at` has, or 0 if none does.
std::size_t mixed_village_length(const Fields& fields, std::size_t at);

}  // namespace warcast::parsing
