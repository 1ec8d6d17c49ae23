#include "engine/help.hpp"

#include <array>
#include <sstream>

#include <warcast/base/text.hpp>

#include "engine/parser.hpp"

namespace warcast::app {
namespace {

constexpr std::size_t help_columns = 100;
constexpr std::size_t name_columns = 26;

/// Listed for the translators, since a placeholder is also the key by which a command finds its argument.
[[maybe_unused]] constexpr std::array placeholders{
    translatable("ANSWERS"),    translatable("ATTACKERS"),    translatable("CODE"),
    translatable("COUNT"),      translatable("DATE"),         translatable("DEFENDERS"),
    translatable("DICE"),       translatable("DIR"),          translatable("ENEMY_COUNT"),
    translatable("ENEMY_RACE"), translatable("FIELD=HEADER"), translatable("FILE"),
    translatable("FORMAT"),     translatable("FRONTS"),       translatable("KIND"),
    translatable("[KIND]"),     translatable("LIST"),         translatable("MAP"),
    translatable("NAME"),       translatable("NAME=VALUE"),   translatable("OTHER"),
    translatable("PATH"),       translatable("PRESET"),       translatable("RACE"),
    translatable("RACE.NAME"),  translatable("RACE.NAME=N"),  translatable("RUN"),
    translatable("SEQ"),        translatable("SIDE"),         translatable("STEP"),
    translatable("TEXT"),       translatable("TROOPS"),       translatable("WORD")};

/// A name, with its description in a column beside it, or below it if the name is too long.
std::string help_entry(const std::string& name, const std::string& description) {
    const std::string margin(name_columns, ' ');
    std::string entry = "  " + name;
    const std::size_t width = display_width(entry);
    std::string gap = width < name_columns ? margin.substr(width) : "\n" + margin;
    std::istringstream paragraphs(description);
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        for (const std::string& line : wrapped(paragraph, help_columns - name_columns)) {
            entry.append(std::exchange(gap, "\n" + margin)).append(line);
        }
    }
    return entry + "\n";
}

/// "-o,--output": the short name comes first.
std::string flag_names(const Option& option) {
    const bool alias_first = option.name.starts_with("--") && !option.alias.starts_with("--");
    return option.alias.empty() ? option.name
           : alias_first        ? option.alias + "," + option.name
                                : option.name + "," + option.alias;
}

/// The second word of a path. A game's translations have it as their context.
std::string game_of_path(const std::string& path) {
    std::string program;
    std::string game;
    std::istringstream(path) >> program >> game;
    return game;
}

/// Headings with their entries, in the order in which each heading first appears.
using Sections = std::vector<std::pair<std::string, std::string>>;

std::string& entries_under(const std::string& heading, Sections& sections) {
    const auto known = std::ranges::find(sections, heading, &Sections::value_type::first);
    return (known == sections.end() ? sections.emplace_back(heading, "") : *known).second;
}

class HelpPage {
public:
    HelpPage(const Command& command, const std::string& path, const Language& language)
        : command_(command), path_(path), language_(language) {}

    [[nodiscard]] std::string text() const {
        const std::string summary = translated(command_.summary, path_);
        const std::string example = section(msg("Example:"), examples());
        return (summary.empty() ? "" : summary + "\n") + usage() + own_options() +
               section(msg("Everywhere:"), shared_options()) + commands() +
               (example.empty() ? "\n" : example);
    }

private:
    [[nodiscard]] std::string translated(const std::string& text, const std::string& path) const {
        return language_(looked_up(text, game_of_path(path)));
    }

    [[nodiscard]] std::string section(const Message& heading, const std::string& entries) const {
        return entries.empty() ? "" : "\n" + language_(heading) + "\n" + entries;
    }

    [[nodiscard]] std::string text_of(const Sections& sections) const {
        std::string all;
        for (const auto& [heading, entries] : sections) {
            all += section(looked_up(heading, game_of_path(path_)), entries);
        }
        return all;
    }

    [[nodiscard]] std::string usage() const {
        std::string line = language_(msg("Usage: {} [OPTIONS]", path_));
        for (const Option& option : command_.options) {
            if (option.positional()) {
                const std::string name = translated(option.name, path_) + (option.list ? "..." : "");
                line += option.required ? " " + name : " [" + name + "]";
            }
        }
        return line + (command_.commands.empty() ? "" : " " + language_(msg("[COMMAND]"))) + "\n";
    }

    [[nodiscard]] std::string option_entry(const Option& option, const std::string& path) const {
        const std::string variable = option.environment.empty() ? "" : " [$" + option.environment + "]";
        const std::string value = option.value.empty() ? "" : " " + translated(option.value, path);
        const std::string synopsis =
            option.positional() ? translated(option.name, path) : flag_names(option) + value;
        return help_entry(synopsis, translated(option.help, path) + variable);
    }

    [[nodiscard]] std::string own_options() const {
        Sections sections{{translatable("Arguments:"), ""}, {translatable("Options:"), ""}};
        for (const Option& option : command_.options) {
            const std::string flag_heading = option.group.empty() ? "Options:" : option.group;
            entries_under(option.positional() ? "Arguments:" : flag_heading, sections) +=
                option_entry(option, path_);
        }
        return text_of(sections);
    }

    [[nodiscard]] std::string shared_options() const {
        std::string entries;
        for (const Option& option : global_options()) {
            entries += declares(command_, option.name) ? "" : option_entry(option, "");
        }
        return entries;
    }

    [[nodiscard]] std::string commands() const {
        Sections sections;
        for (const Command& inner : command_.commands) {
            entries_under(inner.heading, sections) +=
                help_entry(inner.name, translated(inner.summary, path_ + " " + inner.name));
        }
        return text_of(sections);
    }

    /// A group with no example of its own shows the first example of each of its commands.
    [[nodiscard]] std::string examples() const {
        std::string all = command_.example;
        if (all.empty()) {
            for (const Command& inner : command_.commands) {
                all += inner.example.substr(0, inner.example.find('\n')) + "\n";
            }
        }
        std::string entries;
        std::istringstream lines(all);
        for (std::string line; std::getline(lines, line);) {
            entries += line.empty() ? "" : "  " + line + "\n";
        }
        return entries;
    }

    const Command& command_;
    const std::string& path_;
    const Language& language_;
};

}  // namespace

Message placeholder(const std::string& word, const std::string& path) {
    return looked_up(word, game_of_path(path));
}

std::string help_of(const Command& command, const std::string& path, const Language& language) {
    return HelpPage(command, path, language).text();
}

}  // namespace warcast::app
