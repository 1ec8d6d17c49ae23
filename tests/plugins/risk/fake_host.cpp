#include "fake_host.hpp"

#include <deque>
#include <random>
#include <sstream>
#include <stdexcept>

namespace risk::testing {
namespace {

struct Visit {
    const FakeHost& host;
    std::mt19937_64 generator;
    std::size_t lines_read = 0;
    Transcript transcript;
};

Visit& visit_of(const warcast_host* host) { return *static_cast<Visit*>(host->context); }

warcast_host lend(Visit& visit) {
    using Host = const warcast_host*;
    return {.size = sizeof(warcast_host),
            .context = &visit,
            .wants_json = visit.host.json,
            .colour = visit.host.colour,
            .columns = visit.host.columns,
            .roll = [](Host host, std::uint64_t sides) -> std::uint64_t {
                return visit_of(host).generator() % sides + 1;
            },
            .ask = [](Host host, const char* prompt) -> const char* {
                Visit& own = visit_of(host);
                own.transcript.prompts += prompt;
                return own.lines_read < own.host.typed.size() ? own.host.typed[own.lines_read++].c_str()
                                                              : nullptr;
            },
            .emit =
                [](Host host, const char* kind, const char* data, const char* text) {
                    visit_of(host).transcript.events.push_back({kind, data, text});
                    visit_of(host).transcript.printed.append(text).push_back('\n');
                },
            .print = [](Host host, const char* text) { visit_of(host).transcript.printed += text; },
            .answer = [](Host host, const char* json) { visit_of(host).transcript.answer_text = json; },
            .summarise = [](Host host, const char* json) { visit_of(host).transcript.summary_text = json; },
            .fail = [](Host host, const char* message) { visit_of(host).transcript.failure = message; },
            .progress = [](Host host, const char* /*task*/, double done) -> std::int32_t {
                visit_of(host).transcript.progress.push_back(done);
                return visit_of(host).host.interrupted;
            },
            .warn = [](Host host, const char* text) { visit_of(host).transcript.warnings += text; }};
}

template <class Item, class Test>
const Item& find_listed(const Item* const* list, const std::string& word, Test test) {
    for (; *list != nullptr; ++list) {
        if (test(**list)) {
            return **list;
        }
    }
    throw std::invalid_argument("the plugin does not declare " + word);
}

}  // namespace

std::vector<nlohmann::json> Transcript::data_of(const std::string& kind) const {
    std::vector<nlohmann::json> data;
    for (const Event& event : events) {
        if (event.kind == kind) {
            data.push_back(nlohmann::json::parse(event.data));
        }
    }
    return data;
}

Transcript FakeHost::run(const std::string& line) const {
    std::istringstream words(line);
    std::string word;
    words >> word;
    const warcast_command& command =
        find_listed(warcast_plugin_entry()->games[0]->commands, word,
                    [&](const warcast_command& each) { return each.name == word; });

    std::deque<std::string> values;
    std::deque<warcast_argument> arguments;
    std::vector<const warcast_argument*> list;
    for (const auto* const* positional = command.options; words >> word;) {
        const warcast_option* option = *positional;
        const char* stored_name = nullptr;
        if (word.starts_with("--")) {
            const std::string flag = word.substr(0, word.find('='));
            option = &find_listed(command.options, flag, [&](const warcast_option& each) {
                return each.name == flag || (each.alias != nullptr && each.alias == flag);
            });
            stored_name = recorded ? values.emplace_back(flag).c_str() : nullptr;
            word.erase(0, flag.size() + 1);
        } else if ((option->flags & WARCAST_OPTION_LIST) == 0) {
            ++positional;
        }
        arguments.push_back({sizeof(warcast_argument), stored_name != nullptr ? stored_name : option->name,
                             values.emplace_back(word).c_str()});
        list.push_back(&arguments.back());
    }
    list.push_back(nullptr);

    Visit visit{*this, std::mt19937_64(seed)};
    const warcast_host host = lend(visit);
    visit.transcript.status = command.run(&command, list.data(), &host);
    return visit.transcript;
}

}  // namespace risk::testing
