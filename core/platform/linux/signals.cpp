#include <cerrno>
#include <csignal>
#include <cstdio>

#include <sys/time.h>
#include <unistd.h>

#include <warcast/platform/signals.hpp>

namespace warcast::platform {
namespace {

volatile std::sig_atomic_t softened = 0;
volatile std::sig_atomic_t grace = 0;
volatile std::sig_atomic_t deferrals = 0;
volatile std::sig_atomic_t first_signal = 0;
volatile std::sig_atomic_t ending = 0;

/// SA_RESTART is left out, so that the signal also ends a prompt or a blocked write.
void handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

void die(int /*signal*/ = 0) {
    std::signal(first_signal, SIG_DFL);
    std::raise(first_signal);
}

/// A write that began to block just after the signal would wait for ever, so an alarm ends it a second later.
void keep_waking(int /*signal*/) { alarm(1); }

/// The timer counts user CPU time, so it kills an endless loop but not the slow closing of a large log.
void die_if_stuck() {
    const itimerval limit{.it_interval = {}, .it_value = {.tv_sec = 5, .tv_usec = 0}};
    handle(SIGVTALRM, die);
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

void on_signal(int signal) {
    const bool first = first_signal == 0;
    first_signal = first ? signal : first_signal;
    if (first && softened != 0 && signal != SIGPIPE) {
        handle(SIGALRM, on_signal);  // the end of the grace counts as a second signal
        alarm(static_cast<unsigned>(grace));
    } else if (deferrals == 0) {
        die();
    } else if (ending == 0) {
        ending = 1;
        handle(SIGALRM, keep_waking);
        alarm(1);
        die_if_stuck();
    }
}

}  // namespace

void handle_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN) {
            handle(signal, on_signal);
        }
    }
    handle(SIGPIPE, on_signal);
    std::signal(SIGXFSZ, SIG_IGN);
}

void ignore_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

bool pipe_was_closed() { return errno == EPIPE; }

std::shared_ptr<void> soften_first_signal(int grace_seconds) {
    grace = grace_seconds;
    softened = 1;
    return {nullptr, [](void*) { softened = 0; }};
}

bool stop_requested() { return first_signal != 0; }

std::shared_ptr<void> defer_fatal_signals() {
    deferrals = deferrals + 1;
    return {nullptr, [](void*) { deferrals = deferrals - 1; }};
}

bool must_exit() { return ending != 0; }

void die_if_signalled() {
    if (first_signal != 0) {
        if (ending == 0) {
            std::fflush(stdout);
        }
        die();
    }
}

}  // namespace warcast::platform
