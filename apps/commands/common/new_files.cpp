#include "commands/common/new_files.hpp"

#include <cerrno>
#include <cstdio>

#include <warcast/base/error.hpp>
#include <warcast/base/text.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::app {
namespace {

/// Removes the files and folders that it has made when it is destroyed, unless keep() was called.
class FileBatch {
public:
    FileBatch() = default;
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    ~FileBatch() {
        for (std::error_code ignored; !made_.empty(); made_.pop_back()) {
            std::filesystem::remove(made_.back(), ignored);
        }
    }

    void make_folder(const std::filesystem::path& folder) {
        std::filesystem::path so_far = folder.root_path();
        for (const std::filesystem::path& part : folder.relative_path()) {
            so_far /= part;
            if (std::error_code error; std::filesystem::create_directory(so_far, error)) {
                made_.push_back(so_far);
            } else if (error) {
                throw InputError(cannot_write(so_far, error.value() == EEXIST ? ENOTDIR : error.value()));
            }
        }
    }

    void write(const std::filesystem::path& path, const std::string& bytes) {
        std::FILE* file = platform::create_file(path);
        if (file == nullptr) {
            throw InputError(cannot_write(path, errno));
        }
        made_.push_back(path);
        const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
        if (std::fclose(file) != 0 || !whole) {
            throw Error(cannot_write(path, errno));
        }
    }

    void keep() { made_.clear(); }

private:
    static Message cannot_write(const std::filesystem::path& path, int error) {
        return msg("cannot write {}: {}", printable(path.string()), system_message(error));
    }

    std::vector<std::filesystem::path> made_;
};

}  // namespace

void refuse_to_overwrite(const std::filesystem::path& folder, const std::vector<std::string>& names) {
    std::error_code unknown;  // writing will tell of it
    if (std::filesystem::exists(folder, unknown) && !std::filesystem::is_directory(folder, unknown)) {
        throw InputError(msg("{} is not a folder", printable(folder.string())));
    }
    for (const std::string& name : names) {
        if (std::filesystem::exists(std::filesystem::symlink_status(folder / name, unknown))) {
            throw InputError(msg("{} already exists, and nothing is overwritten; choose another folder",
                                 printable((folder / name).string())));
        }
    }
}

void write_new_files(const std::filesystem::path& folder, const std::vector<NewFile>& files) {
    FileBatch batch;
    batch.make_folder(folder);
    for (const NewFile& file : files) {
        batch.write(folder / file.name, file.bytes);
    }
    batch.keep();
}

}  // namespace warcast::app
