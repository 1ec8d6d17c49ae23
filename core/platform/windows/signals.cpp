#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <thread>

#include <windows.h>

#include <warcast/platform/signals.hpp>

namespace warcast::platform {
namespace {

constexpr UINT interrupted_code = 130;

std::atomic<bool> softened = false;
std::atomic<int> grace = 0;
std::atomic<int> deferrals = 0;
std::atomic<bool> signalled = false;
std::atomic<bool> ending = false;
bool outlives_reader = false;
HANDLE main_thread = nullptr;

/// Windows calls this on a thread of its own, for Ctrl-C, Ctrl-Break and the closing of the console.
BOOL WINAPI on_console_event(DWORD event) {
    const bool first = !signalled.exchange(true);
    if (first && softened && event != CTRL_CLOSE_EVENT) {
        if (grace == 0) {
            return TRUE;
        }
        std::this_thread::sleep_for(std::chrono::seconds(grace));
    }
    ending = true;
    for (int second = 0; second < 5 && deferrals > 0; ++second) {
        CancelSynchronousIo(main_thread);  // it may be blocked at a prompt, or on a full pipe
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    ExitProcess(interrupted_code);
}

}  // namespace

void handle_signals() {
    main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
    SetConsoleCtrlHandler(on_console_event, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS);  // or else a damaged DLL would open a dialog
}

void ignore_closed_pipes() { outlives_reader = true; }

// Windows has no SIGPIPE, and its C library reports some closed pipes as EINVAL.
bool pipe_was_closed() {
    const bool closed = errno == EPIPE || errno == EINVAL;
    ending = ending || (closed && !outlives_reader);
    return closed;
}

std::shared_ptr<void> soften_first_signal(int grace_seconds) {
    grace = grace_seconds;
    softened = true;
    return {nullptr, [](void*) { softened = false; }};
}

bool stop_requested() { return signalled || ending; }

std::shared_ptr<void> defer_fatal_signals() {
    ++deferrals;
    return {nullptr, [](void*) { --deferrals; }};
}

bool must_exit() { return ending; }

void die_if_signalled() {
    if (signalled) {
        std::fflush(stdout);
        ExitProcess(interrupted_code);
    }
}

}  // namespace warcast::platform
