#include "cli/signals.hpp"

#include <csignal>

#include <unistd.h>

#include "cli/command.hpp"

namespace warcast::cli {
namespace {

volatile std::sig_atomic_t gentle = 0;
volatile std::sig_atomic_t stop_requested = 0;

void on_interrupt(int /*signal*/) {
    if (gentle == 0 || stop_requested != 0) {
        // The shell's prompt should not share a line with a progress bar.
        [[maybe_unused]] const auto written = isatty(STDERR_FILENO) != 0 ? write(STDERR_FILENO, "\n", 1) : 0;
        _exit(static_cast<int>(Exit::interrupted));
    }
    stop_requested = 1;
}

}  // namespace

void handle_signals() {
    struct sigaction action{};
    action.sa_handler = on_interrupt;  // without SA_RESTART, so that it also ends a prompt
    sigaction(SIGINT, &action, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
}

GentleInterrupt::GentleInterrupt() { gentle = 1; }
GentleInterrupt::~GentleInterrupt() { gentle = 0; }
bool GentleInterrupt::requested() { return stop_requested != 0; }

}  // namespace warcast::cli
