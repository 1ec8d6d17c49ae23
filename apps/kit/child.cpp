#include "kit/child.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <warcast/base/text.hpp>

namespace warcast::kit {
namespace {

void require_system(bool worked) {
    if (!worked) {
        throw std::system_error(errno, std::generic_category(), "cannot run a child process");
    }
}

std::shared_ptr<Slate> shared_slate() {
    void* memory = mmap(nullptr, sizeof(Slate), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require_system(memory != MAP_FAILED);
    return {new (memory) Slate, [](Slate* slate) { munmap(slate, sizeof(Slate)); }};
}

/// An exception must end the child here, or else it would go on as a second copy of the program.
// NOLINTNEXTLINE(bugprone-exception-escape)
[[noreturn]] void be_child(const std::function<void(Slate&)>& work, Slate& slate) noexcept {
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

    work(slate);
    slate.finish();
    std::exit(0);  // not _exit: a library that stays loaded has destructors still to run
}

/// The child's status, or nothing if it had to be killed.
std::optional<int> await(pid_t child, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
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

}  // namespace

void Slate::doing(std::string_view step) { step_size_ = step.copy(step_.data(), step_.size()); }

void Slate::write(std::string_view more) {
    if (more.size() > text_.size() - text_size_) {
        throw std::length_error("there is too much to report");
    }
    text_size_ += more.copy(text_.data() + text_size_, more.size());
}

Ending run_in_child(const std::function<void(Slate&)>& work, std::chrono::seconds patience) {
    const auto slate = shared_slate();
    std::signal(SIGCHLD, SIG_DFL);  // inherited as ignored, it would leave no status to wait for
    std::fflush(nullptr);
    const pid_t child = fork();
    require_system(child >= 0);
    if (child == 0) {
        be_child(work, *slate);
    }
    const std::optional<int> status = await(child, patience);

    Ending ending{.text = slate->text()};
    const std::string step = printable(slate->step());
    if (!status) {
        ending.mishap =
            fmt::format("it hangs in {}: no end after {}", step, counted(patience.count(), "second"));
    } else if (WIFSIGNALED(*status)) {
        ending.mishap = fmt::format("it crashed in {}: {}", step, strsignal(WTERMSIG(*status)));
    } else if (WEXITSTATUS(*status) != 0 || !slate->finished()) {
        ending.mishap =
            fmt::format("it ended the process in {}, with exit code {}", step, WEXITSTATUS(*status));
    }
    return ending;
}

}  // namespace warcast::kit
