#include <csignal>
#include <thread>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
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

    static void await_error(const Process& process, const char* words) {
        while (process.running() && process.errors().find(words) == std::string::npos) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void close_reader() { close(std::exchange(pipe_[0], -1)); }

    Finished run_unread(const Words& words) {
        close_reader();
        return run(words, {.in_child = [this] { dup2(pipe_[1], STDOUT_FILENO); }});
    }

    /// The runs in a copy of the log's one file.
    std::size_t runs_in_a_copy() {
        write("copy.db", read("log.db"));
        return json({"history", "--db", "copy.db"}).size();
    }

    /// Stalls a reader, and records a second run, which the reader's snapshot holds back in the -wal file.
    Process start_reader_and_record() {
        text({"battle", "3000", "Wrives", "3000", "Wrives"});
        Process reader = start_on_full_pipe({"export", "1"});
        text({"predict", "map.txt"});
        return reader;
    }

    const Words long_game{"risk", "battle", "3000", "3000", "--seed", "1"};

private:
    std::array<int, 2> pipe_{};
};

class EndingSignal : public Signals, public ::testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(Each, EndingSignal, ::testing::Values(SIGINT, SIGTERM, SIGHUP));

TEST_P(EndingSignal, KillsTheLastReaderOnceTheLogIsOneFile) {
    const Process reader = start_reader_and_record();
    reader.signal(GetParam());
    reader.signal(GetParam());
    const Finished finished = reader.wait();
    EXPECT_EQ(finished.signal, GetParam());
    EXPECT_THAT(finished.err, IsEmpty());
    EXPECT_FALSE(exists(path("log.db-wal")));
    EXPECT_EQ(runs_in_a_copy(), 2);
}

TEST_P(EndingSignal, KillsAWriterOnceTheLogIsOneFile) {
    Words words(200, "map.txt");
    words.front() = "predict";
    words.emplace_back("--json");
    const Process writer = start_on_full_pipe(words);
    writer.signal(GetParam());
    EXPECT_EQ(writer.wait().signal, GetParam());
    EXPECT_EQ(runs_in_a_copy(), 199);
}

TEST_F(Signals, AClosedPipeLeavesTheLogOneFile) {
    const Process reader = start_reader_and_record();
    close_reader();
    EXPECT_EQ(reader.wait().signal, SIGPIPE);
    EXPECT_EQ(runs_in_a_copy(), 2);
}

TEST_F(Signals, AnyReaderMendsWhatAKillLeft) {
    const Process reader = start_reader_and_record();
    reader.signal(SIGKILL);
    reader.wait();
    EXPECT_EQ(runs_in_a_copy(), 1);
    refusal({"replay", "9"});
    EXPECT_EQ(runs_in_a_copy(), 2);
}

TEST_F(Signals, CtrlCEndsAWaitForAnotherWriter) {
    text({"predict", "map.txt"});
    SQLite::Database other(path("log.db"), SQLite::OPEN_READWRITE);
    other.exec("BEGIN IMMEDIATE");
    const Process writer = start({"predict", "map.txt", "-v"});
    await_error(writer, "the event log is");
    writer.signal(SIGINT);
    EXPECT_EQ(writer.wait().signal, SIGINT);
    EXPECT_EQ(json({"history"}).size(), 1);
}

TEST_F(Signals, ALargeRunWarnsWhileCtrlCCanStillKeepItOut) {
    const Process process =
        start({"battle", "5000000", "Nortaichian", "1", "Radaiteran", "--distance", "30"});
    await_error(process, "Ctrl-C stops it");
    process.signal(SIGINT);
    EXPECT_EQ(process.wait().signal, SIGINT);
    EXPECT_FALSE(exists(path("log.db")));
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
