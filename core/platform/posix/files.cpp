#include <cerrno>
#include <cstdlib>

#include <sys/stat.h>
#include <unistd.h>

#include <warcast/platform/files.hpp>

namespace warcast::platform {

char folder_list_separator() { return ':'; }

std::filesystem::path data_folder(const Variables& variable) {
    const std::filesystem::path named = variable("XDG_DATA_HOME");
    return named.is_absolute() ? named : std::filesystem::path(variable("HOME")) / ".local/share";
}

std::FILE* open_to_read(const std::filesystem::path& path) { return std::fopen(path.c_str(), "rb"); }

std::FILE* create_file(const std::filesystem::path& path) { return std::fopen(path.c_str(), "wbx"); }

std::error_code make_private_folder(const std::filesystem::path& folder) {
    return {mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST ? 0 : errno, std::generic_category()};
}

// std::tmpfile would ignore TMPDIR.
std::FILE* open_temporary_file() {
    for (const char* folder : std::initializer_list<const char*>{std::getenv("TMPDIR"), "/tmp", "/var/tmp"}) {
        if (folder == nullptr || *folder == '\0') {
            continue;
        }
        std::string name = std::string(folder) + "/warcast-XXXXXX";
        if (const int descriptor = mkstemp(name.data()); descriptor >= 0) {
            unlink(name.c_str());
            return fdopen(descriptor, "w+b");
        }
    }
    return nullptr;
}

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
