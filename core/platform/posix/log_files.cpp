#include <cerrno>
#include <cstdlib>
#include <string>

#include <sys/stat.h>
#include <unistd.h>

#include <warcast/platform/log_files.hpp>

namespace warcast::platform {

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

}  // namespace warcast::platform
