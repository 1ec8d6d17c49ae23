#include <future>
#include <thread>

#include <warcast/base/error.hpp>
#include <warcast/platform/process.hpp>

#include "apps/commands/diagnose/processes.hpp"

namespace warcast::testing {

using namespace std::chrono_literals;

class Child : public ::testing::Test {
protected:
    platform::Process shell(const std::string& script) {
        return {.program = "sh",
                .arguments = {"-c", script},
                .time_limit = 60s,
                .on_output = [this](std::string_view piece) { output += piece; },
                .on_errors = [this](std::string_view piece) { errors += piece; }};
    }

    std::string output;
    std::string errors;
};

TEST_F(Child, HasItsInputItsFolderAndBothOutputs) {
    platform::Process process = shell("cat /dev/stdin; pwd >&2; exit 3");
    process.input = std::string(200'000, 'x');
    process.folder = "/";
    const platform::ProcessEnd end = run_process(process);
    EXPECT_EQ(output, process.input);
    EXPECT_EQ(errors, "/\n");
    EXPECT_EQ(end.exit_code, 3);
    EXPECT_FALSE(end.left_children);
}

TEST_F(Child, MayLeaveItsInputUnread) {
    platform::Process process = shell("exec <&-; echo done");
    process.input = std::string(200'000, 'x');
    EXPECT_EQ(run_process(process).exit_code, 0);
    EXPECT_EQ(output, "done\n");
}

TEST_F(Child, IsStoppedAtItsLimits) {
    platform::Process flood = shell("yes");
    flood.output_limit = 100'000;
    EXPECT_TRUE(run_process(flood).flooded);
    EXPECT_EQ(output.size(), flood.output_limit);

    platform::Process hang = shell("sleep 600");
    hang.time_limit = 20ms;
    const platform::ProcessEnd end = run_process(hang);
    EXPECT_TRUE(end.timed_out);
    EXPECT_EQ(end.crash, "");
}

TEST_F(Child, TakesItsDescendantsWithItEvenIfTheyLeftItsGroup) {
    const std::string script = "sleep 600 & echo $!; setsid sh -c 'env -i sleep 600 & echo $!'";
    EXPECT_TRUE(run_process(shell(script)).left_children);
    EXPECT_EQ(wait_until_gone(output), 2);
}

TEST_F(Child, IsEndedWhenTheWaitingThrows) {
    platform::Process process = shell("sleep 600 & echo $$ $!; wait");
    process.while_waiting = [this] {
        if (output.ends_with('\n')) {
            throw Interrupted();
        }
    };
    EXPECT_THROW(run_process(process), Interrupted);
    EXPECT_EQ(wait_until_gone(output), 2);
}

TEST_F(Child, OutlivesTheChildrenOfAnotherThread) {
    const Sandbox sandbox;
    platform::Process patient = shell("touch started; until [ -e go ]; do sleep 0.01; done; echo alive");
    patient.folder = sandbox.path();
    auto waiting = std::async(std::launch::async, [&patient] { return run_process(patient); });
    while (!exists(sandbox.path("started"))) {
        std::this_thread::sleep_for(1ms);
    }
    platform::run_process({"true", {}, 60s, [](std::string_view) {}});
    sandbox.write("go", "");
    EXPECT_EQ(waiting.get().exit_code, 0);
    EXPECT_EQ(output, "alive\n");
}

TEST_F(Child, CanBeGivenALineAtEachPrompt) {
    // Each dd swallows all that has been typed, as a new buffered reader does.
    platform::Process process = shell("for n in 1 2; do printf '%s? ' $n; dd count=1 status=none; done");
    process.input = "one\ntwo\n";
    process.waits_for_prompts = true;
    run_process(process);
    EXPECT_EQ(output, "1? one\n2? two\n");
}

}  // namespace warcast::testing
