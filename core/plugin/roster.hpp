#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/base/log.hpp>
#include <warcast/base/message.hpp>
#include <warcast/plugin/game.hpp>
#include <warcast/plugin/race.hpp>

namespace warcast {

class LibraryCache;
class ListenerPlugin;

/// The races, games and listeners in reach: the plugin host. Copies share their libraries. A race stays at
/// one address for as long as a roster that holds it lives, and armies rely on that.
class Roster {
public:
    Roster() = default;

    /// Loads every shared library in these folders, and every script that has a loader, in order. A folder
    /// may also be a single file. A broken plugin is skipped with a warning, and of two with one name the
    /// first stays, with a notice.
    explicit Roster(const std::vector<std::filesystem::path>& folders);

    /// The same, but those diagnostics go to `listener` and not to the logger. `cache` is internal.
    Roster(const std::vector<std::filesystem::path>& folders, log::Listener listener,
           LibraryCache* cache = nullptr);

    /// Internal. Loads nothing yet, but finds the loaders of scripts in these folders. A cache must outlive
    /// it.
    static Roster with_loaders_in(const std::vector<std::filesystem::path>& folders,
                                  log::Listener listener = log::to_logger, LibraryCache* cache = nullptr);

    /// Adds all that one library or script holds, or throws PluginError and adds nothing.
    void load(const std::filesystem::path& file);

    /// As load, for a script that is not on disk. The name's extension chooses its loader.
    void load_script(const std::filesystem::path& name, std::string source);

    /// Applies "RACE.NAME=VALUE", for a fact or a setting, to this roster alone; raise armies after it.
    /// Throws InputError.
    void set(std::string_view assignment);

    /// What set() has applied, in order.
    [[nodiscard]] const std::vector<std::string>& overrides() const { return overrides_; }

    /// In order of name.
    [[nodiscard]] std::vector<const Race*> races() const;
    [[nodiscard]] std::vector<const Game*> games() const;
    [[nodiscard]] const std::vector<std::filesystem::path>& folders() const { return folders_; }

    /// By name or alias, in any letter case. Null if there is none.
    [[nodiscard]] const Race* find_race(std::string_view name) const;
    [[nodiscard]] const Game* find_game(std::string_view name) const;

    /// As find_race, but throws InputError with advice_on(name).
    [[nodiscard]] const Race& race(std::string_view name) const;

    /// Internal. In order of name.
    [[nodiscard]] std::vector<const ListenerPlugin*> listeners() const;

    /// Internal. By name, in any letter case. The first gives null for an unknown name, and the second throws
    /// InputError.
    [[nodiscard]] const ListenerPlugin* find_listener(std::string_view name) const;
    [[nodiscard]] const ListenerPlugin& listener(std::string_view name) const;

    /// What to do about an unknown race: the likely spelling, the races loaded and the folders searched.
    [[nodiscard]] std::string advice_on(std::string_view name) const;

    /// Internal: the same, to be translated.
    [[nodiscard]] Message advice_words(std::string_view name) const;

private:
    void load_folder(const std::filesystem::path& folder);
    [[nodiscard]] std::shared_ptr<const Library> shared_library(const std::filesystem::path& file) const;
    void admit_all(const std::shared_ptr<const Library>& library);

    /// Adds the folders searched and the likely spelling to a sentence that lists the names loaded.
    [[nodiscard]] Message advice(Message loaded, std::string_view name,
                                 const std::vector<std::string>& names) const;

    /// The path is empty if no folder has a loader for this file's extension.
    [[nodiscard]] std::filesystem::path loader_of(const std::filesystem::path& file) const;

    log::Listener tell_ = log::to_logger;
    LibraryCache* cache_ = nullptr;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::string> overrides_;
    std::vector<std::shared_ptr<const Race>> races_;
    std::vector<std::shared_ptr<const Game>> games_;
    std::vector<std::shared_ptr<const ListenerPlugin>> listeners_;
};

}  // namespace warcast
