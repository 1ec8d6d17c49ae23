// What warcast throws. Any other exception means that the system failed.
#pragma once

#include <stdexcept>
#include <string>

namespace warcast {

/// The user's input is at fault. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The input is sound, but asks for more than a stated limit allows.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

/// A plugin is at fault. The message names its file and the cause.
class PluginError : public std::runtime_error {
public:
    PluginError(const std::string& file, const std::string& cause)
        : std::runtime_error(file + ": " + cause), cause_at_(file.size() + 2) {}

    [[nodiscard]] const char* cause() const { return what() + cause_at_; }

private:
    std::size_t cause_at_;
};

/// The user asked for the work to stop.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace warcast
