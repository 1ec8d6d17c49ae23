#pragma once

#include <map>
#include <mutex>

#include <warcast/plugin/library.hpp>

namespace warcast {

/// Keeps shared libraries loaded from one roster to the next. Any number of threads may use it at once.
class LibraryCache {
public:
    /// Loads the file unless it is loaded already and has not been written since. Throws PluginError.
    std::shared_ptr<const Library> load(const std::filesystem::path& file) {
        std::error_code ignored;  // Library reports a file that cannot be read.
        const auto written = std::filesystem::last_write_time(file, ignored);
        const std::scoped_lock lock(mutex_);
        Entry& entry = entries_[std::filesystem::absolute(file)];
        if (!entry.library || entry.written != written) {
            entry.library.reset();  // The system would hand back the old code for as long as it is loaded.
            entry = {std::make_shared<const Library>(file), written};
        }
        return entry.library;
    }

private:
    struct Entry {
        std::shared_ptr<const Library> library;
        std::filesystem::file_time_type written;
    };

    std::mutex mutex_;
    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace warcast
