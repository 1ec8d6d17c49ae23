#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warcast::app {

struct NewFile {
    std::string name;
    std::string bytes;
};

/// Throws InputError if the folder is something else, or if it holds any of these names.
void refuse_to_overwrite(const std::filesystem::path& folder, const std::vector<std::string>& names);

/// Writes all of the files, and makes the folder if need be. If it fails, it removes what it made and throws
/// Error.
void write_new_files(const std::filesystem::path& folder, const std::vector<NewFile>& files);

}  // namespace warcast::app
