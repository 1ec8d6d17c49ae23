#include "engine/parser.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

#include "engine/help.hpp"
#include "engine/languages.hpp"

namespace warcast::app {
namespace {

/// In the place of a command, it means --help.
constexpr std::string_view help_word = "help";

/// "-" and negative numbers are values.
bool looks_like_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& things) {
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), &Named::name);
    return names;
}

/// Sorts words into commands, options and operands, as getopt_long does.
class Scan {
public:
    Scan(const Command& program, std::span<const std::string> words)
        : command(&program), path(program.name), rest_(words) {
        bool options_ended = false;
        while (!rest_.empty()) {
            const std::string& word = next_word();
            if (options_ended || !looks_like_option(word)) {
                command->commands.empty() ? take_operand(word) : enter_command(word);
            } else if (word == "--") {
                options_ended = true;
            } else {
                word.starts_with("--") ? take_long_option(word) : take_short_options(word);
            }
        }
    }

    const Command* command;  ///< the deepest one named
    std::string path;
    Arguments arguments;
    std::vector<std::string> strays;  ///< the words that the command has no place for
    std::vector<Message> faults;

private:
    const std::string& next_word() { return std::exchange(rest_, rest_.subspan(1)).front(); }

    [[nodiscard]] const Option* find_option(std::string_view name) const {
        for (const std::vector<Option>* options :
             {&command->options, &command->hidden_options, &global_options()}) {
            const auto found = std::ranges::find_if(*options, [name](const Option& option) {
                return option.name == name || option.alias == name;
            });
            if (found != options->end()) {
                return &*found;
            }
        }
        return nullptr;
    }

    void reject(const std::string& word, Message fault) {
        strays.push_back(word);
        faults.push_back(std::move(fault));
    }

    void enter_command(const std::string& word) {
        if (const Command* inner = command->find_command(word)) {
            command = inner;
            path += " " + inner->name;
            return;
        }
        if (word == help_word) {
            return arguments.add("-h", "");
        }
        const std::vector<std::string> names = names_of(command->commands);
        const auto likely = closest(word, names);
        reject(word, likely ? msg("unknown command {}: did you mean {}?", quote(word), *likely)
                            : msg("unknown command {}: choose {}", quote(word), or_list(names)));
    }

    void take_operand(const std::string& word) {
        const auto place = std::ranges::find_if(command->options, [this](const Option& option) {
            return option.positional() && (option.list || !arguments.has(option.name));
        });
        if (place == command->options.end()) {
            reject(word, msg("{} is one argument too many", quote(word)));
        } else {
            arguments.add(place->name, word);
        }
    }

    void reject_option(const std::string& word) {
        if (arguments.has("COMMAND")) {
            reject(word,
                   msg("unknown option {}: write -- before the words that start the program", quote(word)));
            return;
        }
        std::vector<std::string> names = names_of(command->options);
        std::ranges::copy(names_of(global_options()), std::back_inserter(names));
        const auto likely = closest(word.substr(0, word.find('=')), names);
        reject(word, likely ? msg("unknown option {}: did you mean {}?", quote(word), *likely)
                            : msg("unknown option {}", quote(word)));
    }

    void take_long_option(const std::string& word) {
        const std::size_t equals = word.find('=');
        const std::string name = word.substr(0, equals);
        const std::string value = equals == std::string::npos ? "" : word.substr(equals + 1);
        const Option* option = find_option(name);
        if (option == nullptr) {
            reject_option(word);
        } else if (option->value.empty() && !value.empty() && value != "true") {
            faults.push_back(msg("{} takes no value, but was given {}", name, quote(value)));
        } else if (option->value.empty() || !value.empty()) {
            arguments.add(option->name, option->value.empty() ? "" : value);
        } else if (equals == std::string::npos) {
            take_next_as_value(*option, name);
        } else {
            faults.push_back(
                msg("{0}= has an empty value: write {0}={1}", name, placeholder(option->value, path)));
        }
    }

    /// As in -v, -vq, -o FILE and -oFILE.
    void take_short_options(const std::string& word) {
        for (std::size_t letter = 1; letter < word.size(); ++letter) {
            const std::string name{'-', word[letter]};
            const Option* option = find_option(name);
            if (option == nullptr) {
                return reject_option(word);
            }
            if (!option->value.empty()) {
                return letter + 1 == word.size() ? take_next_as_value(*option, name)
                                                 : arguments.add(option->name, word.substr(letter + 1));
            }
            arguments.add(option->name, "");
        }
    }

    /// Another option is never taken for the value: an empty shell variable is the likelier cause.
    void take_next_as_value(const Option& option, const std::string& name) {
        if (const auto known = command->optional_values.find(option.name);
            known != command->optional_values.end()) {
            const bool given = !rest_.empty() && std::ranges::count(known->second, rest_[0]) > 0;
            arguments.add(option.name, given ? next_word() : known->second.front());
        } else if (rest_.empty() || rest_[0] == "--" ||
                   (looks_like_option(rest_[0]) &&
                    find_option(rest_[0].substr(0, rest_[0].find('='))) != nullptr)) {
            faults.push_back(msg("{0} needs a value: write {0} {1}", name, placeholder(option.value, path)));
        } else {
            // A value such as "DIR..." takes all that a shell made of `group*`, if "--" is still to come.
            const bool several = option.value.ends_with("...") && std::ranges::count(rest_, "--") > 0;
            do {
                arguments.add(option.name, next_word());
            } while (several && !looks_like_option(rest_[0]));
        }
    }

    std::span<const std::string> rest_;
};

void add_environment(const Command& command, Arguments& arguments, const Settings& settings) {
    for (const Option& option : command.options) {
        const std::string value = option.environment.empty() ? "" : settings.variable(option.environment);
        if (!value.empty() && !arguments.has(option.name)) {
            arguments.add(option.name, value);
        }
    }
}

std::optional<Message> first_fault(const Scan& scan) {
    const Command& command = *scan.command;
    if (!scan.faults.empty()) {
        return scan.faults.front();
    }
    if (!command.run) {
        return msg("a command is missing: choose {}", or_list(names_of(command.commands)));
    }
    for (const Option& option : command.options) {
        if (option.required && !scan.arguments.has(option.name)) {
            return msg("{} is missing, as in: {}", placeholder(option.name, scan.path),
                       command.example.substr(0, command.example.find('\n')));
        }
    }
    return std::nullopt;
}

}  // namespace

const std::vector<Option>& global_options() {
    static const std::vector<Option> options{
        {.name = "--json", .help = translatable("Answer in JSON")},
        {.name = "--db", .value = "FILE", .help = translatable("Use this event log [$WARCAST_DB]")},
        {.name = "--no-record", .help = translatable("Record nothing")},
        {.name = "--plugins",
         .value = "PATH",
         .help = translatable("Look first in this folder or file [$WARCAST_PLUGIN_PATH]")},
        {.name = "--set",
         .value = "RACE.NAME=N",
         .help = translatable("Override health, damage, range or a setting")},
        {.name = "--lang",
         .value = "CODE",
         .help = translatable("Answer in this language: en or es [$WARCAST_LANG]")},
        {.name = "-v", .help = translatable("Log more"), .alias = "--verbose"},
        {.name = "-q", .help = translatable("Log errors alone"), .alias = "--quiet"},
        {.name = "-h", .help = translatable("Show this help"), .alias = "--help"}};
    return options;
}

Glance glance_at(const std::vector<std::string>& words) {
    const Command nothing;
    Scan scan(nothing, words);
    std::erase(scan.strays, help_word);
    return {std::move(scan.arguments), scan.strays.empty() ? "" : scan.strays.front()};
}

Request parse(const Command& program, const std::vector<std::string>& words, const Settings& settings) {
    Scan scan(program, words);
    if (!declares(*scan.command, "--lang")) {
        require_known_language(scan.arguments, settings);
    }
    if (words.empty() || scan.arguments.has("-h")) {
        return {.command = scan.command, .path = scan.path, .wants_help = true};
    }
    add_environment(*scan.command, scan.arguments, settings);
    if (const auto fault = first_fault(scan)) {
        throw InputError(verbatim("{}\n{}", *fault, msg("See `{} --help`.", scan.path)));
    }
    return {.command = scan.command, .path = scan.path, .arguments = std::move(scan.arguments)};
}

}  // namespace warcast::app
