#include "commands/diagnose/folder_copy.hpp"

#include <algorithm>
#include <cstdio>
#include <random>
#include <string>

#include <warcast/base/text.hpp>
#include <warcast/platform/files.hpp>

namespace warcast::app {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_copied_bytes = 200'000'000;

bool can_be_read(const fs::path& file) {
    std::FILE* opened = platform::open_to_read(file);
    return opened != nullptr && std::fclose(opened) == 0;
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    std::random_device chance;
    do {
        std::string letters(10, ' ');
        std::ranges::generate(letters, [&chance] { return static_cast<char>('a' + (chance() % 26)); });
        path_ = fs::absolute(fs::temp_directory_path()) / ("warcast-" + letters);
    } while (!fs::create_directory(path_));
    std::error_code ignored;
    fs::permissions(path_, fs::perms::owner_all, ignored);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

bool stays_inside(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return !normal.empty() && !normal.has_root_path() && *normal.begin() != "..";
}

FolderContents::FolderContents(const fs::path& folder, const Progress& progress) {
    add_link(folder, ".", progress);
}

void FolderContents::add(const fs::path& source, const fs::path& place, const Progress& progress) {
    progress({}, 0);
    std::error_code ignored;
    const fs::file_type type = fs::symlink_status(source, ignored).type();
    if (type == fs::file_type::symlink) {
        add_link(source, place, progress);
    } else if (type == fs::file_type::directory) {
        entries_.push_back({type, source, place});
        for (const fs::directory_entry& inner : fs::directory_iterator(source, ignored)) {
            add(inner.path(), place / inner.path().filename(), progress);
        }
    } else if (type == fs::file_type::regular && can_be_read(source)) {
        entries_.push_back({type, source, place});
        bytes_ += fs::file_size(source);
        if (bytes_ > most_copied_bytes) {
            throw FolderError(
                msg("{} holds more than 200 MB, which is too much to copy for --map-at. Give --in "
                    "a folder that has only the program",
                    printable(trees_.front().source.string())));
        }
    }
}

void FolderContents::add_link(const fs::path& link, const fs::path& place, const Progress& progress) {
    std::error_code dangles;
    const fs::path target = fs::canonical(link, dangles);
    if (dangles) {
        return;
    }
    for (const Entry& tree : trees_) {
        if (const fs::path within = target.lexically_relative(tree.source); stays_inside(within)) {
            entries_.push_back({fs::file_type::symlink, tree.place / within, place});
            return;
        }
    }
    trees_.push_back({fs::file_type::directory, target, place});
    add(target, place, progress);
}

void FolderContents::copy_to(const fs::path& destination, const Progress& progress) const {
    for (const auto& [type, source, place] : entries_) {
        progress({}, 0);
        const fs::path copy = (destination / place).lexically_normal();
        if (type == fs::file_type::directory) {
            fs::create_directories(copy);
        } else if (type == fs::file_type::symlink) {
            fs::create_symlink((destination / source).lexically_normal(), copy);
        } else {
            fs::copy_file(source, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
            fs::last_write_time(copy, fs::last_write_time(source));  // or a build tool would build again
        }
    }
}

}  // namespace warcast::app
