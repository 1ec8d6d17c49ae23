// `plugins new`: writes the project or the script of a new race, or the script of a new listener.
#include <array>
#include <cctype>
#include <sstream>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/json.hpp>
#include <warcast/base/text.hpp>
#include <warcast/base/unicode.hpp>
#include <warcast/platform/files.hpp>
#include <warcast/plugin/listener.hpp>

#include "commands/common/new_files.hpp"
#include "commands/plugins/plugins.hpp"
#include "render/shell.hpp"

namespace warcast::app {
namespace {

namespace fs = std::filesystem;

// In both lists @Name@ is the race's name, @name@ that in lower case, and @Type@ its struct.
constexpr std::array template_names{"CMakeLists.txt", "@name@.hpp", "@name@.cpp", "@name@_test.cpp"};
constexpr std::array<const char*, template_names.size()> template_texts{
#include "generated/race_template.inc"
};
constexpr struct {
    const char* race;
    const char* listener;
} script_templates{
#include "generated/script_template.inc"
};

/// A character takes up to 4 bytes, and a file's name has 255.
constexpr std::size_t longest_script_name = 60;
constexpr std::size_t longest_project_name = 64;

void require_length(const std::string& name, std::size_t length, std::size_t longest) {
    if (length > longest) {
        throw LimitError(msg("the name {} is past the limit of {} characters", quote(name), longest));
    }
}

/// The namesake is a race or a listener.
void require_free_name(const std::string& name, const auto* namesake) {
    if (namesake != nullptr) {
        throw InputError(msg("the name {} is taken by {}, from {}", quote(name), namesake->name(),
                             printable(namesake->library().path().string())));
    }
}

/// Whether a letter is followed by letters, digits, - and _, of any alphabet, which need no escape in Lua.
bool is_script_name(std::string_view name) {
    const auto fits = [](std::string_view character) {
        return character == "-" || character == "_" || !loose_key(character).empty();
    };
    if (name.empty() || name.find_first_of("0123456789-_") == 0 || !is_utf8(name)) {
        return false;
    }
    while (!name.empty() && fits(name.substr(0, character_length(name)))) {
        name.remove_prefix(character_length(name));
    }
    return name.empty();
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

/// This rule is stricter than a script's, since the name also goes into C++ and CMake.
void require_project_name(const std::string& name, const Roster& roster) {
    require_free_name(name, roster.find_race(name));
    const auto fits = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0 ||
        !std::ranges::all_of(name, fits)) {
        if (is_script_name(normalized(name))) {
            throw InputError(
                msg("{} is no name for a new race in C++, which takes only the letters A to Z: add --lua",
                    quote(name)));
        }
        throw InputError(msg(
            "{} is no name for a new race: begin with a letter from A to Z, then use those, digits, - and _",
            quote(name)));
    }
    require_length(name, name.size(), longest_project_name);
}

/// "dark-elves" gives DarkElvesWarrior. The ending keeps it clear of keywords, macros and the SDK's names.
std::string type_name(const std::string& name) {
    std::string type;
    bool begins_word = true;
    for (const unsigned char c : name) {
        if (std::isalnum(c) != 0) {
            type += static_cast<char>(begins_word ? std::toupper(c) : c);
        }
        begins_word = std::isalnum(c) == 0;
    }
    return type + "Warrior";
}

std::string filled_in(std::string text, const std::string& name) {
    boost::replace_all(text, "@Name@", name);
    boost::replace_all(text, "@name@", boost::to_lower_copy(name));
    boost::replace_all(text, "@Type@", type_name(name));
    return text;
}

/// The template's comments are sentences of the catalogue, which apps/locale/extract.sh finds.
std::string with_comments_in(const Language& language, const char* script_template) {
    std::string script;
    std::istringstream lines(script_template);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t dashes = line.find("-- ");
        const std::size_t comment = dashes == std::string::npos ? line.size() : dashes + 3;
        script += line.substr(0, comment) + language(looked_up(line.substr(comment))) + "\n";
    }
    return script;
}

/// The file that a shell would run for this word, or an empty path.
fs::path found_on_path(const char* program, const Settings& settings) {
    std::istringstream folders(settings.variable("PATH"));
    for (std::string folder; std::getline(folders, folder, platform::folder_list_separator());) {
        fs::path file = fs::path(folder) / (program + platform::program_extension());
        std::error_code ignored;
        if (fs::is_regular_file(file, ignored) &&
            (fs::status(file, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none) {
            return file;
        }
    }
    return {};
}

/// Writes all or none, and gives their paths.
std::vector<std::string> write_files(const fs::path& folder, const std::vector<NewFile>& files) {
    std::vector<std::string> names;
    std::vector<std::string> paths;
    for (const NewFile& file : files) {
        names.push_back(file.name);
        paths.push_back((folder / file.name).generic_string());
    }
    refuse_to_overwrite(folder, names);
    write_new_files(folder, files);
    return paths;
}

/// This warcast, as the user would type it.
std::string program_word(const Context& context) {
    const fs::path& self = context.host.executable;
    std::error_code ignored;
    return fs::equivalent(found_on_path("warcast", context.settings), self, ignored)
               ? "warcast"
               : shell_path(self.string());
}

struct NewPlugin {
    std::string name;
    std::string folder;
    std::vector<std::string> files;  ///< the CMake file, the race, its entry and its test; or the script
    Message wrote;
    Message next_steps;
    std::vector<std::string> commands;  ///< what the user should type next
};

NewPlugin write_project(const std::string& name, Context& context) {
    require_project_name(name, context.plain_roster());
    const fs::path folder = context.arguments.value("DIR").value_or(name);
    std::vector<NewFile> files(template_names.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index] = {filled_in(template_names.at(index), name), filled_in(template_texts.at(index), name)};
    }
    const bool only_ninja =
        found_on_path("make", context.settings).empty() && !found_on_path("ninja", context.settings).empty();
    const std::string build = shell_path((folder / "build").generic_string());
    const std::vector<std::string> written = write_files(folder, files);
    return {name,
            folder.string(),
            written,
            msg("Wrote the race {}. Its rules are in {}.", name, written.at(1)),
            msg("Build it, test it, and set it against the others:"),
            {fmt::format("cmake -S {} -B {} {}{}", shell_path(folder.string()), build,
                         shell_word("-DCMAKE_PREFIX_PATH=" + context.settings.prefix().generic_string()),
                         only_ninja ? " -G Ninja" : ""),
             fmt::format("cmake --build {}", build),
             fmt::format("ctest --test-dir {} --output-on-failure", build),
             fmt::format("{} --plugins {} matchups", program_word(context), build)}};
}

NewPlugin write_script(const std::string& name, const char* script_template, Context& context) {
    require_length(name, count_characters(name), longest_script_name);
    const std::string folder = context.arguments.value("DIR").value_or("");
    const std::string script = filled_in(with_comments_in(context.out().language(), script_template), name);
    return {name, folder.empty() ? "." : folder, write_files(folder, {{name + ".lua", script}})};
}

/// The start of a command line that loads the script.
std::string program_with(const NewPlugin& script, const Context& context) {
    return fmt::format("{} --plugins {}", program_word(context), shell_path(script.files.at(0)));
}

/// The name gets its accents composed, as a map has them.
NewPlugin write_lua_race(const std::string& typed_name, Context& context) {
    const std::string name = normalized(typed_name);
    if (!is_script_name(name)) {
        throw InputError(
            msg("{} is no name for a new race: begin with a letter, then use letters, digits, - and _",
                quote(typed_name)));
    }
    require_free_name(name, context.plain_roster().find_race(name));
    NewPlugin race = write_script(name, script_templates.race, context);
    const std::string program = program_with(race, context);
    const std::string battle = fmt::format("{} battle 10 {} 10 Wrives", program, name);
    race.wrote = msg("Wrote the race {}. Its rules are in {}.", name, race.files.at(0));
    race.next_steps = msg("See it fight, replay the battle, get its odds, and balance it:");
    race.commands = {battle, program_word(context) + " replay last", battle + " --odds",
                     fmt::format("{} balance {}.damage", program, name)};
    return race;
}

NewPlugin write_listener(const std::string& typed_name, Context& context) {
    const std::string name = normalized(typed_name);
    if (!is_script_name(name)) {
        throw InputError(
            msg("{} is no name for a new listener: begin with a letter, then use letters, digits, - and _",
                quote(typed_name)));
    }
    require_free_name(name, context.plain_roster().find_listener(name));
    NewPlugin listener = write_script(name, script_templates.listener, context);
    const std::string program = program_with(listener, context);
    listener.wrote = msg("Wrote the listener {} in {}.", name, listener.files.at(0));
    listener.next_steps = msg("Let it hear a battle, and then every run in the log:");
    listener.commands = {fmt::format("{} battle 100 Wrives 90 Radaiteran --listen {}", program, name),
                         fmt::format("{} analyse {} --all", program, name)};
    return listener;
}

void print_new_plugin(Sink& out, const NewPlugin& plugin) {
    out.line(plugin.wrote);
    out.line(plugin.next_steps);
    out.line();
    for (const std::string& command : plugin.commands) {
        out.line("  " + command);
    }
}

Exit new_plugin(Context& context) {
    const auto write_race = context.arguments.has("--lua") ? write_lua_race : write_project;
    const auto write = context.arguments.has("--listener") ? write_listener : write_race;
    const NewPlugin plugin = write(*context.arguments.value("NAME"), context);
    if (context.json()) {
        context.out().write_line(dump({{"name", plugin.name},
                                       {"path", plugin.folder},
                                       {"files", plugin.files},
                                       {"commands", plugin.commands}}));
    } else {
        print_new_plugin(context.out(), plugin);
    }
    return Exit::answered;
}

}  // namespace

Command plugins_new_command() {
    return {.name = "new",
            .summary = translatable("Write a working race, in Lua or C++, or a listener"),
            .example = "warcast plugins new Elves --lua\nwarcast plugins new blows --listener",
            .options =
                {{.name = "NAME", .help = translatable("The name of the race or listener"), .required = true},
                 {.name = "DIR",
                  .help = translatable("The folder to write to: by default NAME, or this one for a script")},
                 {.name = "--lua", .help = translatable("Write NAME.lua, which needs no compiler")},
                 {.name = "--listener", .help = translatable("Write a listener, as NAME.lua")}},
            .run = new_plugin};
}

}  // namespace warcast::app
