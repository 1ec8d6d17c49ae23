#pragma once

#include <sstream>

#include <gmock/gmock.h>

#include <warcast/base/json.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

#ifdef WARCAST_IN_MEMORY
#include "support/memory_host.hpp"
#endif

namespace warcast::testing {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

/// A sandbox that holds the classic example as map.txt.
class Cli : public ::testing::Test, protected Sandbox {
protected:
    Cli() { write("map.txt", reconquest); }

#ifdef WARCAST_IN_MEMORY
    /// Tests that link test_host start no process unless they need one. To have one anyway, call start().
    Finished run(const Words& words, const Launch& launch = {}) const {
        return launch.needs_process() ? Sandbox::run(words, launch) : run_in_memory(*this, words, launch);
    }
#endif

    /// What a command that must succeed prints.
    std::string text(const Words& words, const Launch& launch = {}) const {
        const Finished finished = run(words, launch);
        EXPECT_EQ(finished.code, 0) << finished.err;
        return finished.out;
    }

    Json json(Words words, const Launch& launch = {}) const {
        words.emplace_back("--json");
        return Json::parse(text(words, launch));
    }

    /// The message of a command that must be refused as bad input.
    std::string refusal(const Words& words, const Launch& launch = {}) const {
        const Finished finished = run(words, launch);
        EXPECT_EQ(finished.code, 2) << finished.err;
        return finished.err;
    }

    static Words lines_of(const std::string& text) {
        Words lines;
        std::istringstream stream(text);
        for (std::string line; std::getline(stream, line);) {
            lines.push_back(line);
        }
        return lines;
    }

    /// For a command that should find the fixture races and the game of coin.
    static Launch with_fixtures(const std::string& input = "") {
        return {.input = input, .environment = {{"WARCAST_PLUGIN_PATH", WARCAST_FIXTURE_PLUGINS}}};
    }
};

}  // namespace warcast::testing
