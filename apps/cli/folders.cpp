#include "cli/folders.hpp"

#include <cstdlib>
#include <sstream>

#include <fmt/format.h>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>

namespace warcast::cli {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::optional<fs::path> data_folder() {
    if (const fs::path data = variable("XDG_DATA_HOME"); data.is_absolute()) {
        return data / "warcast";
    }
    const fs::path home = variable("HOME");
    return home.is_absolute() ? std::optional(home / ".local/share/warcast") : std::nullopt;
}

}  // namespace

fs::path install_prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

std::vector<fs::path> plugin_folders(const Arguments& arguments) {
    std::vector<fs::path> folders;
    for (const std::string& folder : arguments.values("--plugins")) {
        if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
            throw InputError(fmt::format("--plugins \"{}\" is not a folder", printable(folder)));
        }
        folders.emplace_back(folder);
    }
    std::istringstream path(variable("WARCAST_PLUGIN_PATH"));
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

fs::path log_path(const Arguments& arguments) {
    if (std::string named = arguments.value("--db").value_or(variable("WARCAST_DB")); !named.empty()) {
        return named;
    }
    const auto data = data_folder();
    if (!data || arguments.has("--db")) {
        throw InputError("the event log has no place: name a file with --db or WARCAST_DB, or set HOME");
    }
    return *data / "warcast.db";
}

}  // namespace warcast::cli
