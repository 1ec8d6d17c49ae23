#include <csignal>

#include <windows.h>

#include <warcast/platform/process.hpp>

namespace warcast::platform {

// A process that crashes exits with the code of its exception, which has both top bits set.
std::string crash_name(std::int64_t exit_code, int /*signal*/) {
    if (exit_code == STATUS_ACCESS_VIOLATION || exit_code == STATUS_STACK_OVERFLOW) {
        return "Segmentation fault";
    }
    return exit_code >= 0xC000'0000 ? "Aborted" : "";
}

// libuv's job object already ends the child with its parent. This keeps a crash from opening a dialog.
void prepare_to_crash() {
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), STATUS_NONCONTINUABLE_EXCEPTION); });
}

}  // namespace warcast::platform
