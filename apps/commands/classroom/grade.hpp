#pragma once

#include <warcast/classroom/grade/grade.hpp>

#include "engine/context.hpp"

namespace warcast::app {

struct Marks {
    std::vector<classroom::Grade> students;
    bool all_marked = true;  ///< false if a row or a map was faulty
};

/// Does the work of `grade` on its arguments, and tells of every faulty row and map. Throws InputError.
Marks mark_answers(Context& context);

}  // namespace warcast::app
