#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/arguments.hpp"
#include "engine/host.hpp"

namespace warcast::app {

/// Where things are: as the flags say, or else the host's variables, or else the installed tree.
class Settings {
public:
    /// The host must outlive it.
    Settings(const Host& host, std::filesystem::path prefix) : host_(host), prefix_(std::move(prefix)) {}

    /// It is empty if the variable is not set.
    [[nodiscard]] std::string variable(const std::string& name) const { return host_.setting(name); }

    [[nodiscard]] const std::filesystem::path& prefix() const { return prefix_; }

    /// In the order searched. The working directory is among them only if the user names it.
    [[nodiscard]] std::vector<std::filesystem::path> plugin_folders(const Arguments& arguments) const;

    /// Those of warcast's own catalogues: the user's, and then the bundled one.
    [[nodiscard]] std::vector<std::filesystem::path> locale_folders() const;

    [[nodiscard]] std::filesystem::path log_path(const Arguments& arguments) const;

private:
    [[nodiscard]] std::optional<std::filesystem::path> data_folder() const;

    const Host& host_;
    std::filesystem::path prefix_;
};

}  // namespace warcast::app
