#include "engine/listening.hpp"

#include <algorithm>

#include <warcast/base/text.hpp>
#include <warcast/listener/listeners.hpp>

#include "render/listener_result.hpp"

namespace warcast::app {
namespace {

std::vector<std::string> campaign_kinds() {
    return {"muster", "march", "pass",  "rest",       "recruit",  "battle_start", "strike",
            "miss",   "hold",  "faint", "battle_end", "withdraw", "verdict"};
}

/// A listener that comes with a game wants that game's kinds, which warcast does not know.
std::vector<std::string> unknown_kinds(const ListenerPlugin& plugin) {
    std::vector<std::string> kinds;
    if (plugin.kinds() && !plugin.comes_with_game()) {
        kinds = *plugin.kinds();
        std::erase_if(kinds, [known = campaign_kinds()](const std::string& kind) {
            return std::ranges::find(known, kind) != known.end();
        });
    }
    return kinds;
}

/// An unknown kind may be a game's, so it is mentioned only when the listener has heard nothing.
void explain_silence(const Voice& voice, const ListenerPlugin& plugin) {
    const std::vector<Message> doubts = doubtful_kinds(plugin);
    for (const Message& doubt : doubts) {
        voice.warn(msg("the listener {} heard nothing, and {}", plugin.name(), doubt));
    }
    if (const std::vector<std::string> kinds = unknown_kinds(plugin); doubts.empty() && !kinds.empty()) {
        voice.note(msg("the listener {} heard no event of the kind {}; a campaign's kinds are {}",
                       plugin.name(), quote(kinds.front()), and_list(campaign_kinds())));
    }
}

}  // namespace

void offer_listeners(Command& command) {
    command.listens = !declares(command, "--listen");
    if (command.listens) {
        command.options.push_back({.name = "--listen",
                                   .value = "NAME",
                                   .help = translatable("Let this listener hear the run; may be repeated")});
    }
}

std::shared_ptr<Listeners> start_listeners(Context& context,
                                           const std::vector<const ListenerPlugin*>& plugins, bool in_text) {
    ListenerHost host{.wants_text = in_text};
    host.say = [&context, in_text](const std::string& line) {
        in_text ? context.out().write_line(line) : context.voice.say(line);
    };
    host.translate = [&context](const sdk::MessageKey& key) {
        return context.out().language().translate(key);
    };
    return std::make_shared<Listeners>(plugins, std::move(host));
}

void prepare_listeners(Context& context, const std::string& command, bool in_text) {
    std::vector<const ListenerPlugin*> plugins;
    for (const std::string& name : context.arguments.values("--listen")) {
        const ListenerPlugin* plugin = &context.plain_roster().listener(name);
        if (std::ranges::find(plugins, plugin) == plugins.end()) {
            plugins.push_back(plugin);
        }
    }
    if (!plugins.empty()) {
        context.listen = [&context, plugins, command, in_text] {
            auto listeners = start_listeners(context, plugins, in_text);
            listeners->begin_run(0, command);
            return listeners;
        };
    }
}

std::vector<Message> doubtful_kinds(const ListenerPlugin& plugin) {
    std::vector<Message> doubts;
    for (const std::string& kind : unknown_kinds(plugin)) {
        if (kind == "turn") {
            doubts.push_back(msg("no event has the kind \"turn\": a turn is a strike, a miss or a hold"));
        } else if (const auto likely = closest(kind, campaign_kinds())) {
            doubts.push_back(
                msg("no event of a campaign has the kind {}: did you mean {}?", quote(kind), *likely));
        }
    }
    return doubts;
}

void notice_trouble(Context& context, const ListenerResult& result) {
    if (!result.failure.empty()) {
        context.late_errors.push_back(result.failure);
    } else if (!result.heard_any) {
        explain_silence(context.voice, *result.plugin);
    }
}

void add_listeners(Json& answer, const Receipt& receipt) {
    if (receipt.listeners) {
        for (const ListenerResult& result : receipt.listeners->results()) {
            answer["listeners"][result.plugin->name()] = result.value;
        }
    }
}

void print_listeners(Sink& out, const std::vector<Receipt>& receipts) {
    for (const Receipt& receipt : receipts) {
        for (const ListenerResult& result : receipt.listeners->results()) {
            if (!result.value.is_null()) {
                const std::string& name = result.plugin->name();
                out.line();
                out.line(receipts.size() > 1 ? msg("The listener {}, on {}:", name, receipt.map_name)
                                             : msg("The listener {}:", name),
                         Style::strong);
                print_listener_result(out, result.value);
            }
        }
    }
}

}  // namespace warcast::app
