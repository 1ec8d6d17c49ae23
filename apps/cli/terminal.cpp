#include "cli/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <fmt/format.h>
#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <warcast/base/limits.hpp>
#include <warcast/base/parallel.hpp>
#include <warcast/base/text.hpp>
#include <warcast/map/reader.hpp>
#include <warcast/map/world.hpp>
#include <warcast/platform/signals.hpp>
#include <warcast/platform/system.hpp>
#include <warcast/platform/terminal.hpp>

namespace warcast::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_capable_terminal(std::FILE* stream) {
    return platform::is_terminal(stream) && variable("TERM") != "dumb";
}

bool takes_colour(std::FILE* stream) { return is_capable_terminal(stream) && variable("NO_COLOR").empty(); }

int columns_of(std::FILE* stream) {
    const int columns = platform::terminal_columns(stream);
    return columns > 0 ? columns : 80;
}

void unwind_if_ending() {
    if (platform::must_exit()) {
        throw Interrupted();
    }
}

/// Tables are fitted to the terminal, or else to $COLUMNS, or else to 80 columns.
app::Display display_of_output() {
    const int columns = is_capable_terminal(stdout) ? columns_of(stdout) : 0;
    auto width = static_cast<std::size_t>(columns);
    if (const std::string wanted = variable("COLUMNS"); width == 0) {
        std::from_chars(wanted.data(), wanted.data() + wanted.size(), width);
    }
    return {takes_colour(stdout), columns, width > 0 ? width : 80};
}

}  // namespace

Terminal::Terminal()
    : logger_(std::make_shared<spdlog::logger>("warcast", std::make_shared<spdlog::sinks::stderr_sink_st>())),
      next_progress_(Clock::now() + 1s) {
    platform::handle_signals();
    platform::prepare_streams();
    progress_wanted_ = is_capable_terminal(stderr);
    display = display_of_output();
    threads = platform::usable_cores();
    logger_->set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::utc, "\n"));
    logger_->set_level(spdlog::level::debug);  // the engine has already applied -q and -v
}

void Terminal::wipe_progress() {
    if (std::exchange(progress_shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void Terminal::prepare_stderr() {
    wipe_progress();
    reader_gone_ = reader_gone_ || (std::fflush(stdout) != 0 && platform::pipe_was_closed());
}

void Terminal::write_to_stderr(std::string_view text) {
    prepare_stderr();
    std::fwrite(text.data(), 1, text.size(), stderr);
}

/// A command goes on past a closed pipe only if it has asked to outlive its reader.
void Terminal::require_output(bool worked) {
    reader_gone_ = reader_gone_ || (!worked && platform::pipe_was_closed());
    unwind_if_ending();
    if (!worked && !reader_gone_) {
        throw std::system_error(errno, std::generic_category(), translatable("cannot write the output"));
    }
}

void Terminal::write(std::string_view text) {
    wipe_progress();
    require_output(reader_gone_ || text.empty() ||
                   std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void Terminal::flush() {
    wipe_progress();
    require_output(reader_gone_ || (std::fflush(stdout) == 0 && std::ferror(stdout) == 0));
}

void Terminal::tell(const app::Diagnostic& diagnostic) {
    using app::Style;
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                spdlog::level::err};
    constexpr std::array styles{Style::faint, Style::faint, Style::doubtful, Style::bad};
    const auto level = static_cast<std::size_t>(diagnostic.level);
    const Style style = takes_colour(stderr) ? styles.at(level) : Style::plain;
    const std::string label = diagnostic.label.empty() ? "" : coloured(diagnostic.label, style) + " ";
    prepare_stderr();
    logger_->log(levels.at(level), label + diagnostic.text);
}

std::optional<std::string> Terminal::ask(std::string_view question) {
    write_to_stderr(question);
    std::string line;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n') {
        if (line.size() == limits::line_bytes) {
            throw LimitError(msg("an answer is past the limit of 64 KiB"));
        }
        line += static_cast<char>(byte);
    }
    // A terminal echoes the Enter that ends the line, and nothing else does.
    if (byte == EOF || !platform::is_terminal(stdin)) {
        write_to_stderr("\n");
    }
    next_progress_ = Clock::now() + 1s;
    if (byte == EOF && line.empty()) {
        return std::nullopt;
    }
    return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
}

std::string Terminal::read_input() {
    try {
        return read_map_file("-").bytes;
    } catch (const InputError&) {
        unwind_if_ending();  // a signal makes the read fail, which is no fault of the input
        throw;
    }
}

std::string Terminal::setting(const std::string& name) const {
    const std::string value = variable(name.c_str());
    return name == "LANG" && value.empty() ? platform::users_language() : value;
}

void Terminal::progress(std::string_view task, double done) {
    unwind_if_ending();
    if (!progress_wanted_ || task.empty() || Clock::now() < next_progress_) {
        return;
    }
    next_progress_ = Clock::now() + 100ms;
    constexpr std::size_t width = 20;
    const double share = done > 0 ? std::min(done, 1.0) : 0;
    const std::string bar(static_cast<std::size_t>(share * width), '#');
    const std::string line = fmt::format("[{:.<{}}] {:3.0f}% {}", bar, width, 100 * share, task);
    write_to_stderr(cut_to_width(line, static_cast<std::size_t>(columns_of(stderr) - 1)));
    progress_shown_ = true;
}

bool Terminal::interrupted() const { return platform::stop_requested(); }

std::shared_ptr<void> Terminal::take_care(app::Care care) {
    switch (care) {
    case app::Care::ask_first:
        return platform::soften_first_signal();
    case app::Care::ask_briefly:
        return platform::soften_first_signal(1);
    case app::Care::unwind:
        return platform::defer_fatal_signals();
    case app::Care::outlive_reader:
        platform::ignore_closed_pipes();
    }
    return nullptr;
}

bool Terminal::is_output(const std::string& file) const { return platform::is_same_file(stdout, file); }

const Map& Terminal::hold_map(Map map) {
    World::instance().load(std::move(map));
    return World::instance().map();
}

void Terminal::drop_map() { World::instance().unload(); }

}  // namespace warcast::cli
