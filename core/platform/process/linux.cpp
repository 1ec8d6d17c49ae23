#include <csignal>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <random>
#include <set>

#include <dirent.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <warcast/platform/process.hpp>
#include <warcast/platform/process/family.hpp>

namespace warcast::platform {
namespace {

/// Kills each process that has the mark and is not yet among the killed. Returns whether there was one.
bool kill_marked(rlim_t mark, std::set<pid_t>& killed) {
    const std::size_t before = killed.size();
    const std::unique_ptr<DIR, int (*)(DIR*)> processes(opendir("/proc"), closedir);
    while (const dirent* entry = processes ? readdir(processes.get()) : nullptr) {
        const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (rlimit locks{}; id > 0 && prlimit(id, RLIMIT_LOCKS, nullptr, &locks) == 0 &&
                            locks.rlim_cur == mark && killed.insert(id).second) {
            kill(id, SIGKILL);
        }
    }
    return killed.size() > before;
}

}  // namespace

// The family is a process group. A descendant can leave that, so each also inherits a mark: a random value of
// RLIMIT_LOCKS, a limit that Linux keeps but no longer enforces.
int spawn_family(uv_loop_t& loop, uv_process_t& child, uv_process_options_t options, EndFamily& end) {
    std::random_device chance;
    const rlim_t mark = std::uniform_int_distribution<rlim_t>(RLIM_INFINITY / 4, RLIM_INFINITY / 2)(chance);
    rlimit usual{};
    getrlimit(RLIMIT_LOCKS, &usual);
    const rlimit marked{mark, usual.rlim_max};

    options.flags |= UV_PROCESS_DETACHED;
    setrlimit(RLIMIT_LOCKS, &marked);
    const int status = uv_spawn(&loop, &child, &options);
    setrlimit(RLIMIT_LOCKS, &usual);

    if (status == 0) {
        end = [group = child.pid, mark] {
            bool found = kill(-group, SIGKILL) == 0;
            // A process may start another just before it is killed.
            for (std::set<pid_t> killed{getpid()}; kill_marked(mark, killed);) {
                found = true;
            }
            return found;
        };
    }
    return status;
}

std::string crash_name(std::int64_t /*exit_code*/, int signal) {
    return signal == 0 ? "" : strsignal(signal);
}

void prepare_to_crash() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    // A sanitizer's handlers would turn a crash into an exit code.
    for (const int crash : {SIGSEGV, SIGBUS, SIGFPE}) {
        std::signal(crash, SIG_DFL);
    }
}

}  // namespace warcast::platform
