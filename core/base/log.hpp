// Diagnostics. The library prints nothing until a program hands it a logger.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include <warcast/base/message.hpp>

namespace spdlog {
class logger;
}

namespace warcast::log {

/// Call it before other threads use warcast. A null logger restores silence.
void write_to(std::shared_ptr<spdlog::logger> logger);

void debug(std::string_view message);
void notice(std::string_view message);
void warn(std::string_view message);

void notice(const std::same_as<Message> auto& message) { notice(message.english()); }
void warn(const std::same_as<Message> auto& message) { warn(message.english()); }

enum class Level : std::uint8_t { debug, notice, warning };

/// Hears the diagnostics of one roster or one event log, so that a program need not share a logger.
using Listener = std::function<void(Level, const Message&)>;

/// The listener of those that are given none. It writes to the logger, in English.
void to_logger(Level level, const Message& message);

}  // namespace warcast::log
