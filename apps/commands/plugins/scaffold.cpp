#include "commands/plugins/scaffold.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

#include "commands/common/new_files.hpp"
#include "commands/plugins/race_name.hpp"
#include "render/shell.hpp"

namespace warcast::plugin_tools {
namespace {

namespace fs = std::filesystem;

// In both lists @Name@ is the race's name, @name@ that in lower case, and @Type@ its struct.
constexpr std::array template_names{"CMakeLists.txt", "@name@.hpp", "@name@.cpp", "@name@_test.cpp"};
constexpr std::array<const char*, template_names.size()> template_texts{
#include "generated/race_template.inc"
};
constexpr const char* script_template{
#include "generated/script_template.inc"
};

std::string lower_case(std::string name) {
    std::ranges::transform(name, name.begin(),
                           [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return name;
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

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

std::string filled_in(const std::string& text, const std::string& name) {
    return replaced(replaced(replaced(text, "@Name@", name), "@name@", lower_case(name)), "@Type@",
                    type_name(name));
}

/// The file that a shell would run for this word, or an empty path.
fs::path found_on_path(const char* program, const app::Settings& settings) {
    std::istringstream folders(settings.variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (fs::path file = fs::path(folder) / program; access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return {};
}

/// Writes all or none, and gives their paths.
std::vector<std::string> write_files(const fs::path& folder, const std::vector<service::NewFile>& files) {
    std::vector<std::string> names;
    std::vector<std::string> paths;
    for (const service::NewFile& file : files) {
        names.push_back(file.name);
        paths.push_back(folder / file.name);
    }
    service::refuse_to_overwrite(folder, names);
    service::write_new_files(folder, files);
    return paths;
}

/// This warcast, as the user would type it.
std::string program_word(const app::Settings& settings) {
    const fs::path self = fs::read_symlink("/proc/self/exe");
    std::error_code ignored;
    return fs::equivalent(found_on_path("warcast", settings), self, ignored) ? "warcast"
                                                                             : app::shell_path(self);
}

std::vector<std::string> project_commands(const fs::path& folder, const app::Settings& settings) {
    const bool only_ninja =
        found_on_path("make", settings).empty() && !found_on_path("ninja", settings).empty();
    const std::string build = app::shell_path(folder / "build");
    return {fmt::format("cmake -S {} -B {} -DCMAKE_PREFIX_PATH={}{}", app::shell_path(folder), build,
                        app::shell_path(settings.prefix()), only_ninja ? " -G Ninja" : ""),
            fmt::format("cmake --build {}", build),
            fmt::format("ctest --test-dir {} --output-on-failure", build),
            fmt::format("{} --plugins {} matchups", program_word(settings), build)};
}

std::vector<std::string> script_commands(const std::string& name, const fs::path& file,
                                         const app::Settings& settings) {
    const std::string program = fmt::format("{} --plugins {}", program_word(settings), app::shell_path(file));
    const std::string battle = fmt::format("{} battle 10 {} 10 Wrives", program, name);
    return {battle, program_word(settings) + " replay last", battle + " --odds",
            fmt::format("{} balance {}.damage", program, name)};
}

}  // namespace

RaceProject write_race_project(const std::string& name, const std::string& folder, const Roster& roster,
                               const app::Settings& settings) {
    require_project_name(name, roster);
    std::vector<service::NewFile> files(template_names.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index] = {filled_in(template_names.at(index), name), filled_in(template_texts.at(index), name)};
    }
    return {name, folder, write_files(folder, files), project_commands(folder, settings)};
}

RaceProject write_race_script(const std::string& name, const std::string& folder, const Roster& roster,
                              const app::Settings& settings) {
    const std::string composed = script_name(name, roster);
    const std::vector<std::string> files =
        write_files(folder, {{composed + ".lua", filled_in(script_template, composed)}});
    return {composed, folder.empty() ? "." : folder, files, script_commands(composed, files[0], settings)};
}

}  // namespace warcast::plugin_tools
