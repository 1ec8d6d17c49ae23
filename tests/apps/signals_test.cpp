#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "apps/cli_test.hpp"

namespace warcast::testing {

class Signals : public Cli {
protected:
    Signals() { EXPECT_EQ(pipe2(pipe_.data(), O_CLOEXEC), 0); }
    ~Signals() override { std::ranges::for_each(pipe_, close); }

    /// Returns once the command is writing to a pipe that is too small for its output.
    Process start_on_full_pipe(const Words& words, void (*on_interrupt)(int) = SIG_DFL) {
        fcntl(pipe_[1], F_SETPIPE_SZ, 4096);
        Process process = start(words, {.in_child = [&] {
                                    dup2(pipe_[1], STDOUT_FILENO);
                                    std::signal(SIGINT, on_interrupt);
                                }});
        for (int waiting = 0; waiting == 0 && process.running(); ioctl(pipe_[0], FIONREAD, &waiting)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return process;
    }

    void close_reader() { close(std::exchange(pipe_[0], -1)); }

    Finished run_unread(const Words& words) {
        close_reader();
        return run(words, {.in_child = [this] { dup2(pipe_[1], STDOUT_FILENO); }});
    }

    const Words long_game{"risk", "battle", "3000", "3000", "--seed", "1"};

private:
    std::array<int, 2> pipe_{};
};

TEST_F(Signals, CtrlCKillsACommandBySignal) {
    text({"battle", "3000", "Wrives", "3000", "Wrives"});
    const Process process = start_on_full_pipe({"export", "1"});
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().signal, SIGINT);
}

TEST_F(Signals, CtrlCKillsAGameThatWritesToAFullPipe) {
    const Process process = start_on_full_pipe(long_game);
    process.signal(SIGINT);
    const Finished finished = process.wait();
    EXPECT_EQ(finished.signal, SIGINT);
    EXPECT_THAT(finished.err, IsEmpty());
    EXPECT_FALSE(exists(path("log.db")));
}

TEST_F(Signals, AnIgnoredCtrlCStaysIgnored) {
    const Process process = start_on_full_pipe(long_game, SIG_IGN);
    process.signal(SIGINT);
    close_reader();
    EXPECT_EQ(process.wait().code, 0);
    EXPECT_EQ(json({"verify", "1"})["ok"], true);
}

TEST_F(Signals, AClosedPipeEndsThePrintingAndNotTheRun) {
    std::string villages = "v0 9 Wrives own\n";
    std::string roads = "v0 -> v500\n";
    for (int village = 1; village <= 500; ++village) {
        villages += "v" + std::to_string(village) + " 1 Wrives ally\n";
        roads += "v" + std::to_string(village - 1) + " v" + std::to_string(village) + " 1\n";
    }
    write("long.txt", villages + roads);
    for (const Words& words : {Words{"predict", "long.txt"}, Words{"plan", "long.txt"},
                               Words{"battle", "9", "Wrives", "9", "Wrives"}, long_game}) {
        const Finished finished = run_unread(words);
        EXPECT_EQ(finished.code, 0) << words[0];
        EXPECT_THAT(finished.err, IsEmpty());
    }
    EXPECT_EQ(json({"verify", "--all"})["ok"], true);
    EXPECT_EQ(json({"history"}).size(), 4);
}

TEST_F(Signals, AClosedPipeStopsACommandThatOnlyPrints) {
    text({"battle", "1000000000000", "Wrives", "1000000000000", "Wrives"});
    for (const Words& words :
         {Words{"export", "1"}, Words{"replay", "1", "--all"}, Words{"predict", "map.txt", "--no-record"}}) {
        EXPECT_EQ(run_unread(words).signal, SIGPIPE) << words[0];
    }
}

}  // namespace warcast::testing
