#include <array>

#include <spdlog/logger.h>

#include <warcast/base/log.hpp>

namespace warcast::log {
namespace {

std::shared_ptr<spdlog::logger> current_logger;

void write(spdlog::level::level_enum level, std::string_view message) {
    if (current_logger) {
        current_logger->log(level, spdlog::string_view_t(message.data(), message.size()));
    }
}

}  // namespace

void write_to(std::shared_ptr<spdlog::logger> logger) { current_logger = std::move(logger); }

void debug(std::string_view message) { write(spdlog::level::debug, message); }
void notice(std::string_view message) { write(spdlog::level::info, message); }
void warn(std::string_view message) { write(spdlog::level::warn, message); }

void to_logger(Level level, const Message& message) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn};
    write(levels.at(static_cast<std::size_t>(level)), message.english());
}

}  // namespace warcast::log
