// What warcast throws. Any other exception means that the system failed.
#pragma once

#include <stdexcept>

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
    using std::runtime_error::runtime_error;
};

/// The user asked for the work to stop.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace warcast
