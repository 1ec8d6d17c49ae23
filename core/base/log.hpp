// Diagnostics. The library prints nothing until a program hands it a logger.
#pragma once

#include <concepts>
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

/// Internal. How messages are translated on their way to the logger. Call it as write_to.
void translate_with(sdk::Translate translate);

/// Internal.
std::string translated(const Message& message);

void notice(const std::same_as<Message> auto& message) { notice(translated(message)); }
void warn(const std::same_as<Message> auto& message) { warn(translated(message)); }

}  // namespace warcast::log
