#pragma once

#include <cstddef>
#include <functional>

#include <warcast/base/progress.hpp>

namespace warcast {

/// What long work is lent.
struct Workers {
    Progress progress;
    std::size_t threads = 1;  ///< the caller's own included
};

/// Calls `work(index, progress)` for each index below `count`, on all the threads. Write results by index,
/// and they are the same on any number. `work` should pass its progress to whatever takes long, since that is
/// how it is cancelled. Only the calling thread reports to `progress`, which cancels all the work if it
/// throws. Of the work's exceptions, the lowest index's is rethrown.
void for_each_in_parallel(std::size_t count, std::string_view task, const Workers& workers,
                          const std::function<void(std::size_t, const Progress&)>& work);

}  // namespace warcast
