#include "plugin_tools/scaffold.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <sstream>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

#include "cli/folders.hpp"
#include "plugin_tools/race_name.hpp"
#include "views/shell.hpp"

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

void write_new_file(const fs::path& file, const std::string& text) {
    std::FILE* stream = std::fopen(file.c_str(), "wx");
    const bool written = stream != nullptr && std::fputs(text.c_str(), stream) >= 0;
    if (stream == nullptr || std::fclose(stream) != 0 || !written) {
        const int cause = errno;
        throw Error(msg("cannot write {}: {}", printable(file.string()), system_message(cause)));
    }
}

/// The file that a shell would run for this word, or an empty path.
fs::path found_on_path(const char* program) {
    std::istringstream folders(cli::environment_variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (fs::path file = fs::path(folder) / program; access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return {};
}

/// Makes the folder, unless one of the files exists.
void make_room(const fs::path& folder, const std::vector<fs::path>& files) {
    std::error_code error;
    for (const fs::path& file : files) {
        if (fs::exists(fs::symlink_status(file, error))) {
            throw InputError(
                msg("{} exists, so nothing was written: name another folder", printable(file.string())));
        }
    }
    if (fs::create_directories(folder, error); error) {
        throw InputError(msg("cannot make the folder \"{}\": {}", printable(folder.string()),
                             system_message(error.value())));
    }
}

/// This warcast, as the user would type it.
std::string program_word() {
    const fs::path self = fs::read_symlink("/proc/self/exe");
    std::error_code ignored;
    return fs::equivalent(found_on_path("warcast"), self, ignored) ? "warcast" : cli::shell_path(self);
}

std::vector<std::string> project_commands(const fs::path& folder) {
    const bool only_ninja = found_on_path("make").empty() && !found_on_path("ninja").empty();
    const std::string build = cli::shell_path(folder / "build");
    return {fmt::format("cmake -S {} -B {} -DCMAKE_PREFIX_PATH={}{}", cli::shell_path(folder), build,
                        cli::shell_path(cli::install_prefix()), only_ninja ? " -G Ninja" : ""),
            fmt::format("cmake --build {}", build),
            fmt::format("ctest --test-dir {} --output-on-failure", build),
            fmt::format("{} --plugins {} matchups", program_word(), build)};
}

std::vector<std::string> script_commands(const std::string& name, const fs::path& file) {
    const std::string program = fmt::format("{} --plugins {}", program_word(), cli::shell_path(file));
    const std::string battle = fmt::format("{} battle 10 {} 10 Wrives", program, name);
    return {battle, program_word() + " replay last", battle + " --odds",
            fmt::format("{} balance {}.damage", program, name)};
}

}  // namespace

RaceProject write_race_project(const std::string& name, const std::string& folder, const Roster& roster) {
    require_project_name(name, roster);
    std::vector<fs::path> files;
    files.reserve(template_names.size());
    for (const char* file_name : template_names) {
        files.push_back(fs::path(folder) / filled_in(file_name, name));
    }
    make_room(folder, files);
    for (std::size_t index = 0; index < files.size(); ++index) {
        write_new_file(files[index], filled_in(template_texts.at(index), name));
    }
    return {name, folder, {files.begin(), files.end()}, project_commands(folder)};
}

RaceProject write_race_script(const std::string& name, const std::string& folder, const Roster& roster) {
    const std::string composed = script_name(name, roster);
    const fs::path file = fs::path(folder) / (composed + ".lua");
    const std::string place = folder.empty() ? "." : folder;
    make_room(place, {file});
    write_new_file(file, filled_in(script_template, composed));
    return {composed, place, {file}, script_commands(composed, file)};
}

}  // namespace warcast::plugin_tools
