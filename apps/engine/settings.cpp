#include "engine/settings.hpp"

#include <sstream>

#include <warcast/base/error.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::app {

namespace fs = std::filesystem;

std::optional<fs::path> Settings::data_folder() const {
    const fs::path data = platform::data_folder(std::bind_front(&Settings::variable, this));
    return data.is_absolute() ? std::optional(data / "warcast") : std::nullopt;
}

std::vector<fs::path> Settings::plugin_folders(const Arguments& arguments) const {
    const std::vector<std::string> named = arguments.values("--plugins");
    std::vector<fs::path> folders(named.begin(), named.end());
    std::istringstream path(variable("WARCAST_PLUGIN_PATH"));
    for (std::string folder; std::getline(path, folder, platform::folder_list_separator());) {
        if (!folder.empty()) {
            folders.emplace_back(folder);
        }
    }
    if (const auto data = data_folder()) {
        folders.push_back(*data / "plugins");
    }
    folders.push_back(prefix_ / WARCAST_PLUGIN_DIR);
    return folders;
}

std::vector<fs::path> Settings::locale_folders() const {
    const fs::path bundled = prefix_ / WARCAST_LOCALE_DIR;
    const auto data = data_folder();
    return data ? std::vector{*data / "locale", bundled} : std::vector{bundled};
}

fs::path Settings::log_path(const Arguments& arguments) const {
    if (std::string named = arguments.value("--db").value_or(variable("WARCAST_DB")); !named.empty()) {
        return named;
    }
    const auto data = data_folder();
    if (!data || arguments.has("--db")) {
        throw InputError(msg("the event log has no place: name a file with --db or WARCAST_DB, or set HOME"));
    }
    return *data / "warcast.db";
}

}  // namespace warcast::app
