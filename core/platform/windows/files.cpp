#include <cerrno>
#include <random>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <warcast/platform/files.hpp>

namespace warcast::platform {
namespace {

namespace fs = std::filesystem;

/// The C library says EACCES of a folder and of a file that is held open too. This tells the three apart.
int open_descriptor(const fs::path& path, int flags) {
    const int descriptor = _wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
    if (descriptor < 0 && errno == EACCES) {
        const bool held = _doserrno == ERROR_SHARING_VIOLATION;
        std::error_code ignored;
        errno = fs::is_directory(path, ignored) ? EISDIR : held ? EBUSY : EACCES;
    }
    return descriptor;
}

std::FILE* open_stream(const fs::path& path, int flags, const char* mode) {
    const int descriptor = open_descriptor(path, flags);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, mode);
}

}  // namespace

char folder_list_separator() { return ';'; }

fs::path data_folder(const Variables& variable) { return variable("LOCALAPPDATA"); }

std::FILE* open_to_read(const fs::path& path) { return open_stream(path, O_RDONLY, "rb"); }

std::FILE* create_file(const fs::path& path) { return open_stream(path, O_WRONLY | O_CREAT | O_EXCL, "wb"); }

// std::tmpfile would try the root of the drive, where a user may not write.
std::FILE* open_temporary_file() {
    std::error_code ignored;
    const fs::path name =
        fs::temp_directory_path(ignored) / ("warcast-" + std::to_string(std::random_device()()));
    return open_stream(name, O_RDWR | O_CREAT | O_EXCL | O_TEMPORARY, "w+b");
}

// A user's own folders are already closed to other users.
std::error_code make_private_folder(const fs::path& folder) {
    std::error_code error;
    if (!fs::is_directory(folder, error)) {
        fs::create_directory(folder, error);
    }
    return error;
}

std::optional<std::uint64_t> regular_file_size(std::FILE* file) {
    struct _stat64 status{};
    if (_fstat64(_fileno(file), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(status.st_size);
}

std::error_code check_writable(const fs::path& path) {
    const int descriptor = open_descriptor(path, O_WRONLY);
    if (descriptor >= 0) {
        _close(descriptor);
    }
    return {descriptor >= 0 || errno == EISDIR ? 0 : errno, std::generic_category()};
}

}  // namespace warcast::platform
