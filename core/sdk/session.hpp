// One command of a game, as the game sees it: its arguments, and what the host lends (see host.h).
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "game.h"
#include "message.hpp"

namespace warcast::sdk {

/// Throw it when the user's input is at fault. Quote the bad value; say "limit" of one that is too large.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// The user reads it in their language. what() is in English.
    explicit Refusal(Message message)
        : std::runtime_error(message.english()),
          message_(std::make_shared<const Message>(std::move(message))) {}

    [[nodiscard]] Message message() const { return message_ ? *message_ : Message(std::string(what())); }

private:
    std::shared_ptr<const Message> message_;  // shared, so that copying a refusal cannot throw
};

/// Thrown by Session::progress after Ctrl-C. Let it pass.
struct Interrupted : std::exception {};

// Internal: all that this namespace holds.
namespace detail {

/// The message in the reader's language, through the translate() that a game or a listener is lent.
template <class Host>
std::string translated(Host* host, const Message& message) {
    return message.in([host](const MessageKey& key) -> std::string_view {
        const char* text =
            host->translate(host, key.context.c_str(), key.one.c_str(), key.many.c_str(), key.count);
        return text == nullptr ? std::string_view(key.english()) : text;
    });
}

}  // namespace detail

class Session {
public:
    Session(const warcast_argument* const* arguments, const warcast_host* host)
        : arguments_(arguments), host_(host) {}

    /// Every value given for an option, in order. They live as long as the command runs.
    [[nodiscard]] std::vector<std::string_view> values(std::string_view option) const {
        std::vector<std::string_view> found;
        for (const auto* const* argument = arguments_; *argument != nullptr; ++argument) {
            if ((*argument)->name == option) {
                found.emplace_back((*argument)->value);
            }
        }
        return found;
    }
    [[nodiscard]] std::optional<std::string_view> value(std::string_view option) const {
        const auto found = values(option);
        return found.empty() ? std::nullopt : std::optional(found.back());
    }
    [[nodiscard]] bool has(std::string_view option) const { return value(option).has_value(); }

    [[nodiscard]] bool wants_json() const { return host_->wants_json != 0; }
    [[nodiscard]] bool colour() const { return host_->colour != 0; }
    [[nodiscard]] int columns() const { return host_->columns; }

    /// In the reader's language, for print and ask. Give emit and summarise `message.english()`.
    [[nodiscard]] std::string words(const Message& message) const {
        if (host_->size < offsetof(warcast_host, translate) + sizeof(host_->translate) ||
            host_->translate == nullptr) {
            return message.english();
        }
        return detail::translated(host_, message);
    }

    [[nodiscard]] std::uint64_t roll(std::uint64_t sides) const { return host_->roll(host_, sides); }
    [[nodiscard]] std::optional<std::string> ask(const std::string& prompt) const {
        const char* line = host_->ask(host_, prompt.c_str());
        return line == nullptr ? std::nullopt : std::optional<std::string>(line);
    }
    void emit(const char* kind, const std::string& data, const std::string& text) const {
        host_->emit(host_, kind, data.c_str(), text.c_str());
    }
    void print(const std::string& text) const { host_->print(host_, text.c_str()); }
    /// A host of release 1 or 2 shows no warnings.
    void warn(const Message& message) const {
        if (host_->size >= offsetof(warcast_host, warn) + sizeof(host_->warn) && host_->warn != nullptr) {
            host_->warn(host_, words(message).c_str());
        }
    }
    void answer(const std::string& json) const { host_->answer(host_, json.c_str()); }
    void summarise(const std::string& json) const { host_->summarise(host_, json.c_str()); }
    void progress(const char* task, double done) const {
        if (host_->progress(host_, task, done) != 0) {
            throw Interrupted();
        }
    }

private:
    const warcast_argument* const* arguments_;
    const warcast_host* host_;
};

}  // namespace warcast::sdk
