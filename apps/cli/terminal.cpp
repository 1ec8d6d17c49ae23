#include "cli/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <fmt/format.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <warcast/base/limits.hpp>
#include <warcast/base/log.hpp>
#include <warcast/base/text.hpp>

#include "cli/signals.hpp"

namespace warcast::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

Language spoken;
bool reader_gone = false;
bool progress_wanted = false;
bool progress_shown = false;
Clock::time_point next_progress;

bool is_capable_terminal(int descriptor) {
    const char* type = std::getenv("TERM");
    return isatty(descriptor) != 0 && (type == nullptr || std::string_view(type) != "dumb");
}

bool takes_colour(int descriptor) {
    const char* refusal = std::getenv("NO_COLOR");
    return is_capable_terminal(descriptor) && (refusal == nullptr || *refusal == '\0');
}

int columns_of(int descriptor) {
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void wipe_progress() {
    if (std::exchange(progress_shown, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void write_aside(std::string_view text) {
    wipe_progress();
    reader_gone = reader_gone || (std::fflush(stdout) != 0 && errno == EPIPE);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void complain_as(const Message& label, Style style, const Message& message) {
    complain(verbatim("{} {}", coloured(spoken(label), takes_colour(STDERR_FILENO) ? style : Style::plain),
                      message));
}

/// A command outlives EPIPE only if it ignores SIGPIPE, in order to finish its work.
void require_output(bool worked) {
    unwind_if_ending();
    if (!worked && errno == EPIPE) {
        reader_gone = true;
    } else if (!worked) {
        throw std::system_error(errno, std::generic_category(), translatable("cannot write the output"));
    }
}

class TerminalSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
    void sink_it_(const spdlog::details::log_msg& entry) override {
        const std::string_view message(entry.payload.data(), entry.payload.size());
        if (entry.level == spdlog::level::warn) {
            complain_as(msg("warning:"), Style::doubtful, message);
        } else {
            complain_as(entry.level == spdlog::level::info ? msg("note:") : verbatim("debug:"), Style::faint,
                        message);
        }
    }

    void flush_() override {}
};

int terminal_columns() { return is_capable_terminal(STDOUT_FILENO) ? columns_of(STDOUT_FILENO) : 0; }

/// The terminal's, or else $COLUMNS, or else 80.
std::size_t page_width() {
    if (const int columns = terminal_columns(); columns > 0) {
        return static_cast<std::size_t>(columns);
    }
    const char* variable = std::getenv("COLUMNS");
    const std::string_view text = variable == nullptr ? "" : variable;
    std::size_t columns = 0;
    std::from_chars(text.begin(), text.end(), columns);
    return columns > 0 ? columns : 80;
}

class StandardOutput final : public Sink {
public:
    StandardOutput() : Sink(spoken, {takes_colour(STDOUT_FILENO), terminal_columns(), page_width()}) {}

    void write(std::string_view text) override {
        wipe_progress();
        require_output(reader_gone || text.empty() ||
                       std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
    }

    void flush() override {
        wipe_progress();
        require_output(reader_gone || (std::fflush(stdout) == 0 && std::ferror(stdout) == 0));
    }
};

}  // namespace

void speak(Language language) {
    spoken = std::move(language);
    log::translate_with([](const sdk::MessageKey& key) { return spoken.translate(key); });
}

Sink& standard_output() {
    static StandardOutput output;
    return output;
}

void start_logging(Verbosity verbosity) {
    constexpr std::array levels{spdlog::level::err, spdlog::level::info, spdlog::level::debug};
    auto logger = std::make_shared<spdlog::logger>("warcast", std::make_shared<TerminalSink>());
    logger->set_level(levels.at(static_cast<std::size_t>(verbosity)));
    log::write_to(std::move(logger));
    progress_wanted = verbosity != Verbosity::quiet && is_capable_terminal(STDERR_FILENO);
    next_progress = Clock::now() + 1s;
}

void complain(const Message& lines) { write_aside(spoken(lines) + '\n'); }

void report_error(const Message& message) { complain_as(msg("error:"), Style::bad, message); }

void show_progress(std::string_view task, double done) {
    unwind_if_ending();
    if (!progress_wanted || (task.empty() && done == 0) || Clock::now() < next_progress) {
        return;
    }
    next_progress = Clock::now() + 100ms;
    constexpr std::size_t width = 20;
    const double share = done > 0 ? std::min(done, 1.0) : 0;
    const std::string bar(static_cast<std::size_t>(share * width), '#');
    const std::string line =
        fmt::format("[{:.<{}}] {:3.0f}% {}", bar, width, 100 * share, printable(spoken(looked_up(task))));
    write_aside(cut_to_width(line, static_cast<std::size_t>(columns_of(STDERR_FILENO) - 1)));
    progress_shown = true;
}

std::optional<std::string> prompt(std::string_view question) {
    write_aside(question);
    std::string line;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n') {
        if (line.size() == limits::line_bytes) {
            throw LimitError(msg("an answer is past the limit of 64 KiB"));
        }
        line += static_cast<char>(byte);
    }
    // A terminal echoes the Enter that ends the line, and nothing else does.
    if (byte == EOF || isatty(STDIN_FILENO) == 0) {
        write_aside("\n");
    }
    next_progress = Clock::now() + 1s;
    if (byte == EOF && line.empty()) {
        return std::nullopt;
    }
    return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
}

}  // namespace warcast::cli
