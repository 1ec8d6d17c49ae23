// Temporary copies of a student's folder, in which a program may write what it likes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include <warcast/base/error.hpp>
#include <warcast/base/progress.hpp>

namespace warcast::app {

/// A program's folder cannot be used. That does not stop the diagnosis of the others.
class FolderError : public InputError {
public:
    using InputError::InputError;
};

/// A new, private folder, which is removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// What a folder holds, listed once and copied any number of times. No symbolic link leads out of a copy: one
/// that leads out of the folder is replaced by a copy of its target.
class FolderContents {
public:
    /// Leaves out what the user may not read. Throws FolderError past 200 MB.
    FolderContents(const std::filesystem::path& folder, const Progress& progress);

    void copy_to(const std::filesystem::path& destination, const Progress& progress) const;

private:
    struct Entry {
        std::filesystem::file_type type;
        std::filesystem::path source;  ///< for a link, its target's place
        std::filesystem::path place;   ///< from the top of the copy
    };

    void add(const std::filesystem::path& source, const std::filesystem::path& place,
             const Progress& progress);
    void add_link(const std::filesystem::path& link, const std::filesystem::path& place,
                  const Progress& progress);

    std::vector<Entry> entries_;
    std::vector<Entry> trees_;  // the folder, and each target of a link that lies outside those before it
    std::uintmax_t bytes_ = 0;
};

/// Whether a relative path names something inside the folder that it starts from.
bool stays_inside(const std::filesystem::path& path);

}  // namespace warcast::app
