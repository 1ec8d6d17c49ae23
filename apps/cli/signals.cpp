#include "cli/signals.hpp"

#include <csignal>
#include <cstdio>

#include <sys/time.h>
#include <unistd.h>

#include <warcast/base/error.hpp>

namespace warcast::cli {
namespace {

volatile std::sig_atomic_t gentle = 0;
volatile std::sig_atomic_t grace = 0;
volatile std::sig_atomic_t deferrals = 0;
volatile std::sig_atomic_t first_signal = 0;
volatile std::sig_atomic_t ending = 0;

/// Without SA_RESTART, so that the signal also ends a prompt or a blocked write.
void handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

void die(int /*signal*/ = 0) {
    std::signal(first_signal, SIG_DFL);
    std::raise(first_signal);
}

/// A call that began to block just after the signal came is ended by the next of these.
void keep_waking(int /*signal*/) { alarm(1); }

/// Closing a log takes the system's time, so only code that spins uses up this much of its own.
void die_if_stuck() {
    const itimerval limit{.it_interval = {}, .it_value = {.tv_sec = 5, .tv_usec = 0}};
    handle(SIGVTALRM, die);
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

void on_signal(int signal) {
    const bool first = first_signal == 0;
    first_signal = first ? signal : first_signal;
    if (first && gentle != 0 && signal != SIGPIPE) {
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

GentleInterrupt::GentleInterrupt(int grace_seconds) {
    grace = grace_seconds;
    gentle = 1;
}

GentleInterrupt::~GentleInterrupt() { gentle = 0; }

bool GentleInterrupt::requested() { return first_signal != 0; }

DeferredDeath::DeferredDeath() { deferrals = deferrals + 1; }

DeferredDeath::~DeferredDeath() { deferrals = deferrals - 1; }

void unwind_if_ending() {
    if (ending != 0) {
        throw Interrupted();
    }
}

void die_if_interrupted() {
    if (first_signal != 0) {
        if (ending == 0) {
            std::fflush(stdout);
        }
        die();
    }
}

}  // namespace warcast::cli
