#include "cli/parser.hpp"

#include <cstdlib>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

namespace warcast::cli {
namespace {

/// A command, as CLI11 has been told of it. CLI11 sorts the words; the checks are here, for the sake of their
/// messages.
class Level {
public:
    Level(const Command& command, CLI::App& app, std::string path)
        : command_(command), app_(app), path_(std::move(path)) {
        app.allow_extras();
        app.require_subcommand(0, 1);
        app.set_help_flag();  // so that the command's own options are listed first
        app.footer(examples());
        for (const Option& option : command.options) {
            declare(option, "Options");
        }
        for (const Option& option : global_options()) {
            declare(option, "Everywhere");
        }
        app.set_help_flag("-h,--help", "Show this help")->group("Everywhere");
        for (const Command& inner : command.commands) {
            CLI::App* subcommand = app.add_subcommand(inner.name, inner.summary)->group("Commands");
            inner_.push_back(std::make_unique<Level>(inner, *subcommand, path_ + " " + inner.name));
        }
    }

    /// Gathers the values given at this level and below, and returns the deepest command named.
    const Level& collect(Arguments& arguments) const {
        for (const auto& [option, parsed] : declared_) {
            const char* variable =
                option->environment.empty() ? nullptr : std::getenv(option->environment.c_str());
            if (parsed->empty() && variable != nullptr && *variable != '\0') {
                arguments.add(option->name, variable);
            }
            for (const std::string& value : parsed->results()) {
                arguments.add(option->name, option->positional() || !option->value.empty() ? value : "");
            }
        }
        for (const auto& inner : inner_) {
            if (inner->app_.parsed()) {
                return inner->collect(arguments);
            }
        }
        return *this;
    }

    void refuse_leftovers() const {
        for (const std::string& word : app_.remaining()) {
            if (word != "--") {
                refuse_word(word);
            }
        }
        for (const auto& inner : inner_) {
            inner->refuse_leftovers();
        }
    }

    void refuse_gaps(const Arguments& arguments) const {
        if (!command_.run) {
            refuse("a command is missing: choose " + listed(command_names(), "or"));
        }
        for (const Option& option : command_.options) {
            if (option.required && !arguments.has(option.name)) {
                refuse(fmt::format("{} is missing, as in: {}", option.name,
                                   command_.example.substr(0, command_.example.find('\n'))));
            }
        }
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw InputError(fmt::format("{}\nSee `{} --help`.", cause, path_));
    }

    [[nodiscard]] const Command& command() const { return command_; }

    [[nodiscard]] std::string help() const {
        for (const auto& [option, parsed] : declared_) {
            parsed->required(option->required);
        }
        return app_.get_formatter()->make_help(&app_, path_, CLI::AppFormatMode::Normal);
    }

private:
    void declare(const Option& option, const char* group) {
        const std::string names = option.alias.empty() ? option.name : option.name + "," + option.alias;
        const std::string help = option.environment.empty()
                                     ? option.help
                                     : fmt::format("{} [${}]", option.help, option.environment);
        CLI::Option* parsed = nullptr;
        if (option.positional()) {
            parsed = app_.add_option(names, CLI::callback_t(), help);
            if (option.list) {
                parsed->expected(1, -1)->allow_extra_args();
            }
        } else if (option.value.empty()) {
            parsed = app_.add_flag(names, help)->disable_flag_override()->group(group);
        } else {
            parsed = app_.add_option(names, CLI::callback_t(), help)
                         ->type_name(option.value)
                         ->take_all()
                         ->group(group);
        }
        declared_.emplace_back(&option, parsed);
    }

    [[nodiscard]] std::string examples() const {
        std::string lines = command_.example;
        for (const Command& inner : command_.example.empty() ? command_.commands : std::vector<Command>()) {
            lines += (lines.empty() ? "" : "\n") + inner.example.substr(0, inner.example.find('\n'));
        }
        std::string footer = lines.empty() ? "" : "Example:";
        for (const std::string& line : CLI::detail::split(lines, '\n')) {
            footer += line.empty() ? "" : "\n  " + line;
        }
        return footer;
    }

    [[nodiscard]] std::vector<std::string> command_names() const {
        std::vector<std::string> names;
        names.reserve(command_.commands.size());
        for (const Command& inner : command_.commands) {
            names.push_back(inner.name);
        }
        return names;
    }

    [[noreturn]] void refuse_word(const std::string& word) const {
        if (word.size() > 1 && word.starts_with('-')) {
            std::vector<std::string> flags;
            flags.reserve(declared_.size());
            for (const auto& [option, parsed] : declared_) {
                flags.push_back(option->name);
            }
            const auto likely = closest(word.substr(0, word.find('=')), flags);
            refuse(fmt::format("unknown option {}{}", quote(word),
                               likely ? ": did you mean " + *likely + "?" : ""));
        }
        if (command_.commands.empty()) {
            refuse(fmt::format("{} is one argument too many", quote(word)));
        }
        const auto likely = closest(word, command_names());
        refuse(fmt::format(
            "unknown command {}: {}", quote(word),
            likely ? "did you mean " + *likely + "?" : "choose " + listed(command_names(), "or")));
    }

    const Command& command_;
    CLI::App& app_;
    std::string path_;
    std::vector<std::pair<const Option*, CLI::Option*>> declared_;
    std::vector<std::unique_ptr<Level>> inner_;
};

/// Lays the help out in the words of the option tables alone.
class HelpFormat : public CLI::Formatter {
public:
    HelpFormat() {
        column_width(26);
        label("SUBCOMMAND", "COMMAND");
        label("Positionals", "Arguments");
    }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }

    std::string make_option_usage(const CLI::Option* option) const override {
        const std::string name = option->get_name() + (option->get_allow_extra_args() ? "..." : "");
        return option->get_required() ? name : "[" + name + "]";
    }

    /// Wrapped, so that the help fits 100 columns.
    std::string make_option_desc(const CLI::Option* option) const override {
        std::string text = option->get_description();
        const std::size_t room = 100 - get_column_width();
        for (std::size_t start = 0; text.size() - start > room;) {
            const std::size_t space = text.rfind(' ', start + room);
            if (space == std::string::npos || space < start) {
                break;
            }
            text[space] = '\n';
            start = space + 1;
        }
        return text;
    }
};

/// Returns false if help was asked for.
bool sort_words(CLI::App& app, const Level& top, const std::vector<std::string>& words) {
    try {
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
        return true;
    } catch (const CLI::CallForHelp&) {
        return false;
    } catch (const CLI::ParseError& error) {
        Arguments ignored;
        top.collect(ignored).refuse(printable(error.what()));
    }
}

}  // namespace

const std::vector<Option>& global_options() {
    static const std::vector<Option> options{
        {.name = "--json", .help = "Answer in JSON"},
        {.name = "--db", .value = "FILE", .help = "Use this event log [$WARCAST_DB]"},
        {.name = "--no-record", .help = "Record nothing"},
        {.name = "--plugins", .value = "DIR", .help = "Look here first for plugins [$WARCAST_PLUGIN_PATH]"},
        {.name = "--set", .value = "RACE.FACT=N", .help = "Override a race's health, damage or range"},
        {.name = "-v", .help = "Log more", .alias = "--verbose"},
        {.name = "-q", .help = "Log errors alone", .alias = "--quiet"}};
    return options;
}

Glance glance_at(const std::vector<std::string>& words) {
    CLI::App app;
    const Command nothing;
    const Level top(nothing, app, "warcast");
    sort_words(app, top, words);
    Glance glance;
    top.collect(glance.globals);
    const std::vector<std::string> others = app.remaining();
    glance.first_word = others.empty() ? "" : others.front();
    return glance;
}

Request parse(const Command& program, const std::vector<std::string>& words) {
    CLI::App app(program.summary, program.name);
    app.formatter(std::make_shared<HelpFormat>());
    const Level top(program, app, program.name);
    const bool complete = sort_words(app, top, words) && !words.empty();

    Request request;
    const Level& named = top.collect(request.arguments);
    if (!complete) {
        request.help = named.help();
        return request;
    }
    top.refuse_leftovers();
    named.refuse_gaps(request.arguments);
    request.command = &named.command();
    return request;
}

}  // namespace warcast::cli
