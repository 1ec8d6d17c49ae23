// A listener's tables, copied out of its plugin and checked. See sdk/listener.h for what each member means.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warcast/plugin/library.hpp>

namespace warcast {

class ListenerPlugin {
public:
    /// `game` names the first game of the same library, if there is one. Throws PluginError if the tables are
    /// incomplete.
    ListenerPlugin(std::shared_ptr<const Library> library, const warcast_listener& table, std::string game);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& summary() const { return summary_; }
    [[nodiscard]] const Library& library() const { return *library_; }
    [[nodiscard]] const warcast_listener& table() const { return *table_; }

    [[nodiscard]] bool comes_with_game() const { return !game_.empty(); }

    /// The context of its sentences in a catalogue. A listener that comes with a game shares the game's.
    [[nodiscard]] const std::string& catalogue() const { return comes_with_game() ? game_ : name_; }

    /// Nothing if it wants every kind.
    [[nodiscard]] const std::optional<std::vector<std::string>>& kinds() const { return kinds_; }
    [[nodiscard]] bool wants(std::string_view kind) const;

private:
    std::shared_ptr<const Library> library_;
    const warcast_listener* table_;
    std::string name_;
    std::string summary_;
    std::string game_;
    std::optional<std::vector<std::string>> kinds_;
};

}  // namespace warcast
