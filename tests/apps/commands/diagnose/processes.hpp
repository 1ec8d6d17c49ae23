#pragma once

#include <chrono>
#include <fstream>
#include <thread>

#include "apps/cli_test.hpp"

namespace warcast::testing {

/// Waits for each of the processes whose ids the text lists to die, and counts those that do.
inline int wait_until_gone(const std::string& ids) {
    const auto is_running = [](const std::string& id) {
        std::string status;
        std::getline(std::ifstream("/proc/" + id + "/stat"), status);
        return !status.empty() && status.find(") Z") == std::string::npos;
    };
    int gone = 0;
    std::istringstream words(ids);
    for (std::string id; words >> id; gone += is_running(id) ? 0 : 1) {
        for (int waits = 0; waits < 10'000 && is_running(id); ++waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    return gone;
}

}  // namespace warcast::testing
