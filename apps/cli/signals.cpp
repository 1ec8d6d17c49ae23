#include "cli/signals.hpp"

#include <csignal>
#include <cstdio>

#include <unistd.h>

#include "cli/context.hpp"

namespace warcast::cli {
namespace {

volatile std::sig_atomic_t gentle = 0;
volatile std::sig_atomic_t grace = 0;
volatile std::sig_atomic_t stop_requested = 0;

void die_of_interrupt(int /*signal*/) {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

void on_interrupt(int /*signal*/) {
    if (gentle == 0 || stop_requested != 0) {
        die_of_interrupt(SIGINT);
    } else if (grace > 0) {
        std::signal(SIGALRM, die_of_interrupt);
        alarm(static_cast<unsigned>(grace));
    }
    stop_requested = 1;
}

}  // namespace

void handle_signals() {
    struct sigaction inherited{};
    sigaction(SIGINT, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) {
        struct sigaction action{};
        action.sa_handler = on_interrupt;  // without SA_RESTART, so that it also ends a prompt
        sigaction(SIGINT, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
}

Command outliving_its_reader(Command command) {
    command.run = [run = std::move(command.run)](Context& context) {
        if (!context.arguments.has("--no-record")) {
            std::signal(SIGPIPE, SIG_IGN);
        }
        return run(context);
    };
    return command;
}

GentleInterrupt::GentleInterrupt(int grace_seconds) {
    grace = grace_seconds;
    gentle = 1;
}

GentleInterrupt::~GentleInterrupt() { gentle = 0; }

bool GentleInterrupt::requested() { return stop_requested != 0; }

void die_if_interrupted() {
    if (GentleInterrupt::requested()) {
        std::signal(SIGPIPE, SIG_IGN);  // the same Ctrl-C may have ended the reader
        std::fflush(stdout);
        die_of_interrupt(SIGINT);
    }
}

}  // namespace warcast::cli
