// Standard output and standard error. Answers go to the first; progress, prompts and logging to the second.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <warcast/base/progress.hpp>

#include "render/sink.hpp"

namespace warcast::cli {

/// The reader's language, for all that follows. It is English at first.
void speak(Language language);

/// Writing to it throws std::system_error if that fails, and Interrupted once a signal ends the command.
Sink& standard_output();

enum class Verbosity : std::uint8_t { quiet, normal, verbose };

/// Sends the library's logging to standard error.
void start_logging(Verbosity verbosity);

/// Writes to standard error, after all that has been printed.
void complain(const Message& lines);
void report_error(const Message& message);

/// Draws a bar on a terminal, once the command has run for a second. Any other output wipes it.
/// The task is translated here. No task, with nothing done, draws nothing.
/// Throws Interrupted once a signal ends the command.
void show_progress(std::string_view task, double done);

/// The line typed, or nothing at the end of input or after Ctrl-C.
std::optional<std::string> prompt(std::string_view question);

}  // namespace warcast::cli
