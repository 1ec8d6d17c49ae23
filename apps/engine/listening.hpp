// Listeners, as commands offer them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <warcast/base/json.hpp>

#include "engine/context.hpp"

namespace warcast {
struct ListenerResult;
}

namespace warcast::app {

/// Gives --listen to a command that plays a run, unless the command has an option of that name.
void offer_listeners(Command& command);

/// What these listeners say goes among the lines of the answer if that is text, and otherwise beside it.
std::shared_ptr<Listeners> start_listeners(Context& context,
                                           const std::vector<const ListenerPlugin*>& plugins, bool in_text);

/// Makes the context's environments listen as --listen asks. `command` is named as in the log. Throws
/// InputError for an unknown listener.
void prepare_listeners(Context& context, const std::string& command, bool in_text);

/// Keeps the listener's failure as a late error. If it heard nothing, points out its unknown kinds.
void notice_trouble(Context& context, const ListenerResult& result);

/// Gives advice on each of the listener's kinds that looks like a campaign's kind, misspelt.
std::vector<Message> doubtful_kinds(const ListenerPlugin& plugin);

/// Adds `listeners` to a run's answer, if any listened. A text answer needs no call: the engine prints the
/// results after it.
void add_listeners(Json& answer, const Receipt& receipt);

void print_listeners(Sink& out, const std::vector<Receipt>& receipts);

}  // namespace warcast::app
