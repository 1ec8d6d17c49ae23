#include "engine/listening.hpp"

#include <algorithm>

#include <warcast/base/text.hpp>
#include <warcast/listener/listeners.hpp>

#include "engine/result_view.hpp"

namespace warcast::app {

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
    const std::vector<std::string> known{"muster",       "march",    "pass",   "rest", "recruit",
                                         "battle_start", "strike",   "miss",   "hold", "faint",
                                         "battle_end",   "withdraw", "verdict"};
    std::vector<Message> doubts;
    for (const std::string& kind : plugin.kinds().value_or(std::vector<std::string>())) {
        if (kind == "turn") {
            doubts.push_back(msg("no event has the kind \"turn\": a turn is a strike, a miss or a hold"));
        } else if (const auto likely = closest(kind, known); likely && *likely != kind) {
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
        for (const Message& doubt : doubtful_kinds(*result.plugin)) {
            context.voice.warn(msg("the listener {} heard nothing, and {}", result.plugin->name(), doubt));
        }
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
                print_result(out, result.value);
            }
        }
    }
}

}  // namespace warcast::app
