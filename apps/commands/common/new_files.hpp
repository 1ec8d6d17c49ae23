#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warcast::service {

struct NewFile {
    std::string name;
    std::string bytes;
};

/// Throws InputError if the folder is something else, or if it holds any of these names.
void refuse_to_overwrite(const std::filesystem::path& folder, const std::vector<std::string>& names);

/// Writes them all, and makes the folder if need be. Or else it throws Error, and leaves all as it was.
void write_new_files(const std::filesystem::path& folder, const std::vector<NewFile>& files);

}  // namespace warcast::service
