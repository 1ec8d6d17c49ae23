#include "engine/voice.hpp"

#include <warcast/base/text.hpp>

namespace warcast::app {

void Voice::send(Diagnostic::Level level, const Message& label, const Message& message, Faults faults) const {
    if (const auto* parts = message.fault(); parts != nullptr && faults.empty()) {
        faults.push_back(
            {parts->at(0).english(), std::stoll(parts->at(1).english()), language_(parts->at(2))});
    }
    host_.tell({level, language_(label), language_(message), std::move(faults)});
}

void Voice::tell(log::Level level, const Message& message, Faults faults) const {
    if (level == log::Level::debug && verbosity_ == Verbosity::verbose) {
        send(Diagnostic::Level::debug, verbatim("debug:"), message);
    } else if (level == log::Level::notice && verbosity_ != Verbosity::quiet) {
        send(Diagnostic::Level::note, msg("note:"), message);
    } else if (level == log::Level::warning && verbosity_ != Verbosity::quiet) {
        send(Diagnostic::Level::warning, msg("warning:"), message, std::move(faults));
    }
}

Diagnostic::Fault Voice::translated(const std::string& file, const Fault& fault) const {
    return {printable(file), fault.line, language_(fault.cause_words), language_(fault.mend_words)};
}

void Voice::warn(const std::string& file, const Fault& fault) const {
    tell(log::Level::warning, fault.in_full(file), {translated(file, fault)});
}

void Voice::error(const Message& message) const { send(Diagnostic::Level::error, msg("error:"), message); }

void Voice::error(const MapError& error) const {
    Faults faults;
    for (const Fault& fault : error.faults()) {
        faults.push_back(translated(error.file(), fault));
    }
    send(Diagnostic::Level::error, {}, error.message(), std::move(faults));
}

void Voice::refuse(const std::string& file, const Message& cause) const {
    send(Diagnostic::Level::error, {}, verbatim("{}: {}", printable(file), cause),
         {{.file = printable(file), .cause = language_(cause)}});
}

void Voice::show_progress(std::string_view task, double done) const {
    host_.progress(verbosity_ == Verbosity::quiet ? "" : printable(language_(looked_up(task))), done);
}

log::Listener Voice::listener() const {
    return [this](log::Level level, const Message& message) { tell(level, message); };
}

}  // namespace warcast::app
