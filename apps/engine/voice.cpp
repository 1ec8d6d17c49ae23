#include "engine/voice.hpp"

#include <warcast/base/text.hpp>

namespace warcast::app {

void Voice::tell(log::Level level, const Message& message, std::vector<Diagnostic::Fault> faults) const {
    using Level = Diagnostic::Level;
    if (level == log::Level::debug) {
        if (verbosity_ == Verbosity::verbose) {
            host_.tell({Level::debug, "debug:", language_(message)});
        }
    } else if (verbosity_ != Verbosity::quiet) {
        const bool warning = level == log::Level::warning;
        host_.tell({warning ? Level::warning : Level::note,
                    language_(warning ? msg("warning:") : msg("note:")), language_(message),
                    std::move(faults)});
    }
}

Diagnostic::Fault Voice::translated(const std::string& file, const Fault& fault) const {
    return {printable(file), fault.line, language_(fault.cause_words), language_(fault.mend_words)};
}

void Voice::warn(const std::string& file, const Fault& fault) const {
    tell(log::Level::warning, fault.in_full(file), {translated(file, fault)});
}

void Voice::error(const Message& message) const {
    host_.tell({.label = language_(msg("error:")), .text = language_(message)});
}

void Voice::error(const MapError& error) const {
    Diagnostic diagnostic{.text = language_(error.message())};
    for (const Fault& fault : error.faults()) {
        diagnostic.faults.push_back(translated(error.file(), fault));
    }
    host_.tell(diagnostic);
}

void Voice::refuse(const std::string& file, const Message& cause) const {
    host_.tell({.text = language_(verbatim("{}: {}", printable(file), cause)),
                .faults = {{.file = printable(file), .cause = language_(cause)}}});
}

void Voice::show_progress(std::string_view task, double done) const {
    host_.progress(verbosity_ == Verbosity::quiet ? "" : printable(language_(looked_up(task))), done);
}

log::Listener Voice::listener() const {
    return [this](log::Level level, const Message& message) { tell(level, message); };
}

}  // namespace warcast::app
