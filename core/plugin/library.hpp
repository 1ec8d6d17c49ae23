#pragma once

#include <concepts>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/base/message.hpp>
#include <warcast/sdk/plugin.h>

namespace warcast {

/// A plugin's shared library, or a script, loaded for as long as this lives. Loading it runs its code.
class Library {
public:
    /// Throws PluginError unless the file is a whole library, with the entry, for an ABI that this host
    /// knows.
    explicit Library(const std::filesystem::path& file);

    /// Internal. A script, through the library that holds its loader. The file need not exist.
    Library(const std::filesystem::path& file, std::string source, std::shared_ptr<const Library> loader);

    /// The text of a script, and nothing for a shared library.
    [[nodiscard]] const std::optional<std::string>& source() const { return source_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::string& version() const { return version_; }
    [[nodiscard]] const warcast_plugin& table() const { return *table_; }

    /// Throws PluginError, as "FILE: cause".
    /// Internal: this and the members below serve the checking of a plugin's tables.
    [[noreturn]] void blame(std::string_view cause) const;

    /// Internal: the same, to be translated. The cause must be printable.
    [[noreturn]] void blame(const std::same_as<Message> auto& cause) const { refuse(cause); }

    /// Internal. Splits a plugin's own error into the line of its script, or 0, and the cause.
    [[nodiscard]] std::pair<std::int64_t, Message> locate(std::string_view error) const;

    /// The entries of a list that ends with NULL. Blames the plugin for one that stops short of `least_size`,
    /// the struct's size in ABI version 1.
    template <class Entry>
    std::vector<const Entry*> entries(const Entry* const* list, std::size_t least_size) const {
        std::vector<const Entry*> found;
        for (; list != nullptr && *list != nullptr; ++list) {
            require_size((*list)->size, least_size);
            found.push_back(*list);
        }
        return found;
    }
    void require_size(std::size_t size, std::size_t least_size) const;

    /// Returns the name of a race, game or command, or blames the plugin if a user could not type it.
    std::string require_name(const char* name, std::string_view of_what) const;

private:
    void check_table();
    [[noreturn]] void refuse(const Message& cause) const;

    std::filesystem::path path_;
    std::shared_ptr<void> handle_;
    const warcast_plugin* table_ = nullptr;
    std::string version_;
    std::optional<std::string> source_;
};

}  // namespace warcast
