#include <spdlog/logger.h>

#include <warcast/base/log.hpp>

namespace warcast::log {
namespace {

std::shared_ptr<spdlog::logger> current_logger;
sdk::Translate current_translation;

void write(spdlog::level::level_enum level, std::string_view message) {
    if (current_logger) {
        current_logger->log(level, spdlog::string_view_t(message.data(), message.size()));
    }
}

}  // namespace

void write_to(std::shared_ptr<spdlog::logger> logger) { current_logger = std::move(logger); }

void translate_with(sdk::Translate translate) { current_translation = std::move(translate); }

std::string translated(const Message& message) {
    return current_translation ? message.in(current_translation) : message.english();
}

void debug(std::string_view message) { write(spdlog::level::debug, message); }
void notice(std::string_view message) { write(spdlog::level::info, message); }
void warn(std::string_view message) { write(spdlog::level::warn, message); }

}  // namespace warcast::log
