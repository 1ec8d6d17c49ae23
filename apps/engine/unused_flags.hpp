// Notices for the flags that a command accepts but has no use for.
#pragma once

#include <warcast/base/text.hpp>

#include "engine/context.hpp"
#include "render/shell.hpp"

namespace warcast::app {

/// The reason may be left out.
inline void notice_no_effect(const Context& context, const Argument& flag, const Message& reason = {}) {
    const std::string typed =
        printable(flag.value.empty() ? flag.name : shell_words({flag.name, flag.value}));
    context.voice.note(reason.empty() ? msg("{} has no effect on this command", typed)
                                      : msg("{} has no effect: {}", typed, reason));
}

/// Gives a notice for each time that the flag was given.
inline void notice_idle_flag(const Context& context, const std::string& name) {
    for (const std::string& value : context.arguments.values(name)) {
        notice_no_effect(context, {name, value});
    }
}

/// Once a command has run, gives a notice for each flag that it never asked for.
inline void notice_unread_flags(const Context& context) {
    for (const Argument& flag : context.arguments.unread()) {
        if (flag.name != "--no-record") {  // a command that has no use for it records nothing, as it asks
            notice_no_effect(context, flag);
        }
    }
}

}  // namespace warcast::app
