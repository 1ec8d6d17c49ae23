#include "cli/help.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

#include "cli/parser.hpp"

namespace warcast::cli {
namespace {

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

void list_option(CLI::App& app, const Option& option, const char* group) {
    const std::string names = option.alias.empty() ? option.name : option.name + "," + option.alias;
    const std::string help =
        option.environment.empty() ? option.help : fmt::format("{} [${}]", option.help, option.environment);
    try {
        CLI::Option* entry = app.add_option(names, CLI::callback_t(), help)->required(option.required);
        if (option.positional()) {
            entry->allow_extra_args(option.list);
        } else {
            entry->type_name(option.value)->group(group);
        }
    } catch (const CLI::OptionAlreadyAdded&) {
        throw InputError(fmt::format("the option {} is declared twice", quote(names)));
    } catch (const CLI::Error&) {
        throw InputError(fmt::format("{} is no name for an option", quote(names)));
    }
}

std::string examples_of(const Command& command) {
    std::string lines = command.example;
    for (const Command& inner : command.example.empty() ? command.commands : std::vector<Command>()) {
        lines += (lines.empty() ? "" : "\n") + inner.example.substr(0, inner.example.find('\n'));
    }
    std::string footer = lines.empty() ? "" : "Example:";
    for (const std::string& line : CLI::detail::split(lines, '\n')) {
        footer += line.empty() ? "" : "\n  " + line;
    }
    return footer;
}

}  // namespace

std::string help_of(const Command& command, const std::string& path) {
    CLI::App app(command.summary, command.name);
    app.formatter(std::make_shared<HelpFormat>());
    app.set_help_flag();
    app.require_subcommand(0, 1);
    app.footer(examples_of(command));
    for (const Option& option : command.options) {
        list_option(app, option, "Options");
    }
    for (const Option& option : global_options()) {
        if (option.name != "--lang" || !declares(command, option.name)) {
            list_option(app, option, "Everywhere");
        }
    }
    for (const Command& inner : command.commands) {
        try {
            app.add_subcommand(inner.name, inner.summary)->group("Commands");
        } catch (const CLI::Error&) {
            throw InputError(fmt::format("the command name {} is malformed or taken", quote(inner.name)));
        }
    }
    return app.get_formatter()->make_help(&app, path, CLI::AppFormatMode::Normal);
}

}  // namespace warcast::cli
