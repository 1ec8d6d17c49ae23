#include <csignal>
#include <cstring>

#include <sys/prctl.h>
#include <sys/resource.h>

#include <warcast/platform/process.hpp>

namespace warcast::platform {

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
