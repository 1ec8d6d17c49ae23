#include "engine/folders.hpp"

#include <cstdlib>
#include <sstream>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/plugin/roster.hpp>

namespace warcast::app {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> data_folder() {
    if (const fs::path data = environment_variable("XDG_DATA_HOME"); data.is_absolute()) {
        return data / "warcast";
    }
    const fs::path home = environment_variable("HOME");
    return home.is_absolute() ? std::optional(home / ".local/share/warcast") : std::nullopt;
}

}  // namespace

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

fs::path install_prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

void require_named_plugins(const Arguments& arguments) {
    for (const std::string& named : arguments.values("--plugins")) {
        if (std::error_code ignored; fs::is_regular_file(named, ignored)) {
            try {
                Roster::with_loaders_in(plugin_folders(arguments)).load(named);
            } catch (const PluginError& fault) {
                throw InputError(fault.message());
            }
        } else if (!fs::is_directory(named, ignored)) {
            throw InputError(msg("--plugins \"{}\" is not a folder or a file", printable(named)));
        }
    }
}

std::vector<fs::path> plugin_folders(const Arguments& arguments) {
    const std::vector<std::string> named = arguments.values("--plugins");
    std::vector<fs::path> folders(named.begin(), named.end());
    std::istringstream path(environment_variable("WARCAST_PLUGIN_PATH"));
    for (std::string folder; std::getline(path, folder, ':');) {
        if (!folder.empty()) {
            folders.emplace_back(folder);
        }
    }
    if (const auto data = data_folder()) {
        folders.push_back(*data / "plugins");
    }
    folders.push_back(install_prefix() / WARCAST_PLUGIN_DIR);
    return folders;
}

std::vector<fs::path> locale_folders() {
    const fs::path bundled = install_prefix() / WARCAST_LOCALE_DIR;
    const auto data = data_folder();
    return data ? std::vector{*data / "locale", bundled} : std::vector{bundled};
}

fs::path log_path(const Arguments& arguments) {
    if (std::string named = arguments.value("--db").value_or(environment_variable("WARCAST_DB"));
        !named.empty()) {
        return named;
    }
    const auto data = data_folder();
    if (!data || arguments.has("--db")) {
        throw InputError(msg("the event log has no place: name a file with --db or WARCAST_DB, or set HOME"));
    }
    return *data / "warcast.db";
}

}  // namespace warcast::app
