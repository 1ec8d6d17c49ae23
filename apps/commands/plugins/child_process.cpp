#include "commands/plugins/child_process.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <warcast/base/text.hpp>

namespace warcast::plugin_tools {
namespace {

void require_system(bool worked) {
    if (!worked) {
        throw std::system_error(errno, std::generic_category(), translatable("cannot run a child process"));
    }
}

std::shared_ptr<ChildReport> shared_report(const Language& language) {
    void* memory =
        mmap(nullptr, sizeof(ChildReport), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require_system(memory != MAP_FAILED);
    return {new (memory) ChildReport(language),
            [](ChildReport* report) { munmap(report, sizeof(ChildReport)); }};
}

/// An exception must end the child here, or else it would go on as a second copy of the program.
// NOLINTNEXTLINE(bugprone-exception-escape)
[[noreturn]] void be_child(const std::function<void(ChildReport&)>& work, ChildReport& report) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    // A sanitizer's handlers would turn a crash into an exit code.
    for (const int crash : {SIGSEGV, SIGBUS, SIGFPE}) {
        std::signal(crash, SIG_DFL);
    }
    const int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);

    work(report);
    report.finish();
    std::exit(0);  // not _exit: a library that stays loaded has destructors still to run
}

/// The child's status, or nothing if it had to be killed.
std::optional<int> await(pid_t child, std::chrono::seconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    int status = 0;
    while (true) {
        const pid_t ended = waitpid(child, &status, WNOHANG);
        require_system(ended >= 0);
        if (ended == child) {
            return status;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return std::nullopt;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

Message signal_words(int signal) {
    if (signal == SIGSEGV || signal == SIGABRT) {
        return signal == SIGSEGV ? msg("Segmentation fault") : msg("Aborted");
    }
    return std::string(strsignal(signal));
}

}  // namespace

void ChildReport::begin_step(std::string_view step) { step_size_ = step.copy(step_.data(), step_.size()); }

void ChildReport::write(std::string_view more) {
    if (more.size() > text_.size() - text_size_) {
        throw std::length_error("there is too much to report");
    }
    text_size_ += more.copy(text_.data() + text_size_, more.size());
}

ChildResult run_in_child(const std::function<void(ChildReport&)>& work, std::chrono::seconds timeout,
                         const Language& language) {
    const auto report = shared_report(language);
    std::signal(SIGCHLD, SIG_DFL);  // inherited as ignored, it would leave no status to wait for
    std::fflush(nullptr);
    const pid_t child = fork();
    require_system(child >= 0);
    if (child == 0) {
        be_child(work, *report);
    }
    const std::optional<int> status = await(child, timeout);

    ChildResult result{.text = report->text()};
    const std::string step = printable(report->step());
    if (!status) {
        result.failure = plural("it hangs in {1}: no end after {0} second",
                                "it hangs in {1}: no end after {0} seconds", timeout.count(), step);
    } else if (WIFSIGNALED(*status)) {
        result.failure = msg("it crashed in {}: {}", step, signal_words(WTERMSIG(*status)));
    } else if (WEXITSTATUS(*status) != 0 || !report->finished()) {
        result.failure = msg("it ended the process in {}, with exit code {}", step, WEXITSTATUS(*status));
    }
    return result;
}

}  // namespace warcast::plugin_tools
