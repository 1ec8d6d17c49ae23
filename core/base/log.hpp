// Diagnostics. The library prints nothing until a program hands it a logger.
#pragma once

#include <memory>
#include <string_view>

namespace spdlog {
class logger;
}

namespace warcast::log {

/// Call it before other threads use warcast. A null logger restores silence.
void write_to(std::shared_ptr<spdlog::logger> logger);

void debug(std::string_view message);
void notice(std::string_view message);
void warn(std::string_view message);

}  // namespace warcast::log
