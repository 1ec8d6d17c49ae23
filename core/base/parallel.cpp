#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <vector>

#include <warcast/base/error.hpp>
#include <warcast/base/parallel.hpp>

namespace warcast {
namespace {

using Work = std::function<void(std::size_t, const Progress&)>;

/// Indices that any number of threads take in turn.
class WorkQueue {
public:
    WorkQueue(std::size_t count, const Work& work) : work_(work), end_(count) {}

    /// Works until none is left, and calls `report` whenever the work makes progress.
    void drain(const std::function<void()>& report) {
        for (std::size_t index = next_++; index < end_; index = next_++) {
            const Progress own = [&](std::string_view /*task*/, double /*done*/) {
                report();
                if (index >= end_) {
                    throw Interrupted();
                }
            };
            try {
                own({}, 0);
                work_(index, own);
                ++finished_;
            } catch (...) {
                fail_from(index);
            }
        }
    }

    /// Keeps the exception in flight and cancels the work from `index` on, unless a lower one has failed.
    void fail_from(std::size_t index) {
        if (const std::lock_guard lock(failure_lock_); index < end_) {
            end_ = index;
            failure_ = std::current_exception();
        }
    }

    [[nodiscard]] std::size_t finished() const { return finished_; }
    [[nodiscard]] std::exception_ptr failure() const { return failure_; }

private:
    const Work& work_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> end_;
    std::atomic<std::size_t> finished_ = 0;
    std::exception_ptr failure_;
    std::mutex failure_lock_;
};

}  // namespace

void for_each_in_parallel(std::size_t count, std::string_view task, const Workers& workers,
                          const Work& work) {
    WorkQueue queue(count, work);
    const auto report = [&] {
        try {
            if (workers.progress) {
                workers.progress(task, static_cast<double>(queue.finished()) / static_cast<double>(count));
            }
        } catch (...) {
            queue.fail_from(0);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(workers.threads, count)) {
        helpers.push_back(std::async(std::launch::async, [&queue] { queue.drain([] {}); }));
    }
    queue.drain(report);
    for (const std::future<void>& helper : helpers) {
        while (helper.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
            report();
        }
    }
    if (queue.failure()) {
        std::rethrow_exception(queue.failure());
    }
}

}  // namespace warcast
