#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <warcast/base/log.hpp>
#include <warcast/map/fault.hpp>

#include "engine/host.hpp"

namespace warcast::app {

enum class Verbosity : std::uint8_t { quiet, normal, verbose };

/// All that a command says beside its answer. It reaches the host translated, unless -q holds it back.
class Voice {
public:
    /// The host and the language must outlive it.
    Voice(Host& host, const Language& language, Verbosity verbosity)
        : host_(host), language_(language), verbosity_(verbosity) {}

    void debug(const std::string& text) const { tell(log::Level::debug, text); }
    void note(const Message& message) const { tell(log::Level::notice, message); }
    void warn(const Message& message) const { tell(log::Level::warning, message); }
    void warn(const std::string& file, const Fault& fault) const;

    void error(const Message& message) const;
    void error(const MapError& error) const;

    /// Tells why one file or row among several was refused. The message names it.
    void refuse(const Message& message) const { send(Diagnostic::Level::error, {}, message); }
    void refuse(const std::string& file, const Message& cause) const;

    /// A listener's line, which stands alone and which -q does not hold back.
    void say(const std::string& line) const { send(Diagnostic::Level::note, {}, line); }

    /// Translates the task.
    void show_progress(std::string_view task, double done) const;

    [[nodiscard]] const Language& language() const { return language_; }

    /// For the diagnostics of a roster or an event log.
    [[nodiscard]] log::Listener listener() const;

private:
    using Faults = std::vector<Diagnostic::Fault>;

    /// A plugin's fault is taken from the message itself, so it arrives however the error was passed on.
    void send(Diagnostic::Level level, const Message& label, const Message& message,
              Faults faults = {}) const;
    void tell(log::Level level, const Message& message, Faults faults = {}) const;
    [[nodiscard]] Diagnostic::Fault translated(const std::string& file, const Fault& fault) const;

    Host& host_;
    const Language& language_;
    Verbosity verbosity_;
};

}  // namespace warcast::app
