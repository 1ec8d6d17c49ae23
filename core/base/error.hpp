// What warcast throws. Any other exception means that the system failed.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <warcast/base/message.hpp>

namespace warcast {

/// An error that can be shown in the reader's language. what() is in English.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    explicit Error(Message message)
        : std::runtime_error(message.english()),
          message_(std::make_shared<const Message>(std::move(message))) {}

    [[nodiscard]] Message message() const { return message_ ? *message_ : Message(std::string(what())); }

private:
    std::shared_ptr<const Message> message_;  // shared, so that copying an error cannot throw
};

/// The user's input is at fault. The message names the cause.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input is sound, but asks for more than a stated limit allows.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

/// A plugin is at fault. The message names its file and the cause.
class PluginError : public Error {
public:
    PluginError(const std::string& file, const std::string& cause) : PluginError(file, Message(cause)) {}
    PluginError(const std::string& file, const char* cause) : PluginError(file, std::string(cause)) {}
    PluginError(const std::string& file, const Message& cause)
        : Error(verbatim("{}: {}", file, cause)), cause_at_(file.size() + 2) {}

    [[nodiscard]] const char* cause() const { return what() + cause_at_; }
    [[nodiscard]] Message cause_words() const { return message().last_value(); }

private:
    std::size_t cause_at_;
};

/// The user asked for the work to stop.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

/// The words of any exception. Those of a std::system_error are translated if they are common ones.
Message message_of(const std::exception& error);

/// Internal. What the system says of an errno.
Message system_message(int error);

}  // namespace warcast
