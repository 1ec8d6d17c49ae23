// Judges the ending of one battle by the odds with which it began.
#pragma once

#include "commands/common/setup.hpp"

namespace risk {

/// The data and the text of the event `luck`.
struct Fortune {
    Json data;
    Message text;  ///< Players::english() must finish it
};

/// How the ending that leaves `left` ranks among all that the battle could have had.
Fortune fortune_of(const Setup& setup, Forces start, Forces left, const Forecast& odds);

}  // namespace risk
