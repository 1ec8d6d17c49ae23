#include <atomic>
#include <chrono>
#include <thread>

#include <gtest/gtest.h>

#include <warcast/base/error.hpp>
#include <warcast/base/parallel.hpp>
#include <warcast/battle/meter.hpp>

namespace warcast {
namespace {

TEST(Progress, IsReportedAfterEverySlowTurn) {
    int reports = 0;
    Meter meter(limits::turns, [&reports](std::string_view /*task*/, double /*done*/) { ++reports; });
    for (int turn = 1; turn <= 3; ++turn) {
        meter.charge();
        EXPECT_EQ(reports, turn);
        std::this_thread::sleep_for(std::chrono::milliseconds(11));
    }
}

TEST(Progress, ThatThrowsCancelsTheWorkOfEveryThread) {
    std::atomic<int> started = 0;
    const auto cancel = [&started](std::string_view /*task*/, double /*done*/) {
        if (started > 0) {
            throw Interrupted();
        }
    };
    const auto endless = [&started](std::size_t /*index*/, const Progress& progress) {
        for (++started;;) {
            progress({}, 0);
        }
    };
    EXPECT_THROW(for_each_in_parallel(8, "", {cancel, 2}, endless), Interrupted);
}

}  // namespace
}  // namespace warcast
