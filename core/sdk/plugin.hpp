// The one header that a plugin of races and games in C++ includes. One with a listener includes listener.hpp.
#pragma once

#include <array>
#include <cstddef>

#include "game.hpp"
#include "message.hpp"
#include "plugin.h"
#include "race.hpp"

// Internal: all that this namespace holds.
namespace warcast::sdk::detail {

template <class L>
class ListenerTable;  // see listener.hpp

template <class... Parts>
class PluginTable {
public:
    explicit PluginTable(const char* version)
        : plugin_{sizeof(warcast_plugin), WARCAST_ABI_VERSION, version, races_.data(), games_.data(), nullptr,
                  listeners_.data()} {
        (add<Parts>(), ...);
    }

    [[nodiscard]] const warcast_plugin* plugin() const { return &plugin_; }

private:
    template <Race R>
    void add() {
        races_[race_count_++] = &RaceTable<R>::race;
    }

    template <Game G>
    void add() {
        static const GameTable table(G::name, G::summary, G::commands());
        games_[game_count_++] = table.game();
    }

    template <class L>
        requires(!Race<L> && !Game<L> && requires { L::name; })
    void add() {
        listeners_[listener_count_++] = ListenerTable<L>::table();
    }

    std::array<const warcast_race*, sizeof...(Parts) + 1> races_{};
    std::array<const warcast_game*, sizeof...(Parts) + 1> games_{};
    std::array<const warcast_listener*, sizeof...(Parts) + 1> listeners_{};
    std::size_t race_count_ = 0;
    std::size_t game_count_ = 0;
    std::size_t listener_count_ = 0;
    warcast_plugin plugin_;
};

}  // namespace warcast::sdk::detail

/// Defines the library's entry: WARCAST_PLUGIN("1.0.0", Elves, Dwarves). Name any number of races, games and
/// listeners.
#define WARCAST_PLUGIN(version, ...)                                                  \
    extern "C" const warcast_plugin* warcast_plugin_entry() {                         \
        static const ::warcast::sdk::detail::PluginTable<__VA_ARGS__> table(version); \
        return table.plugin();                                                        \
    }
