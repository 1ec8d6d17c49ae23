#include <cerrno>

#include <sys/stat.h>
#include <unistd.h>

#include <warcast/platform/files.hpp>

namespace warcast::platform {

char folder_list_separator() { return ':'; }

std::optional<std::uint64_t> regular_file_size(std::FILE* file) {
    struct stat status{};
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(status.st_size);
}

std::error_code check_writable(const std::filesystem::path& path) {
    return {access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace warcast::platform
