#pragma once

#include <string>
#include <vector>

#include <warcast/events/event.hpp>

#include "report/wording.hpp"

namespace warcast::report {

/// What words_of says of a turn and its faints, one sentence a line, with the numbers taken out. Many turns
/// then share one form, and each copy of a repeat can put in its own units.
struct Caption {
    std::string form;                 ///< {0} is our front unit, {1} is theirs, and {2} the first value
    std::vector<std::string> values;  ///< as the language writes them
};

Caption caption_of(event::Turn turn, const std::vector<Side>& fainted, Wording& wording);

}  // namespace warcast::report
