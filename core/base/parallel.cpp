#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

#include <warcast/base/error.hpp>
#include <warcast/base/parallel.hpp>

namespace warcast {
namespace {

/// Those that this process may use, which `taskset` can make fewer than the machine's.
std::size_t usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

}  // namespace

void for_each_in_parallel(std::size_t count, std::string_view task, const Progress& progress,
                          const std::function<void(std::size_t, const Progress&)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first_failed = count;
    std::exception_ptr failure;
    std::mutex failure_lock;

    const auto take_work = [&](bool reports) {
        for (std::size_t index = next++; index < first_failed; index = next++) {
            const Progress own = [&](std::string_view /*task*/, double /*done*/) {
                if (index > first_failed) {
                    throw Interrupted();
                }
                if (reports && progress) {
                    progress(task, static_cast<double>(index) / static_cast<double>(count));
                }
            };
            try {
                own(task, 0);
                work(index, own);
            } catch (...) {
                if (const std::lock_guard lock(failure_lock); index < first_failed) {
                    first_failed = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min(usable_cores(), count)) {
            helpers.emplace_back(take_work, false);
        }
        take_work(true);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace warcast
