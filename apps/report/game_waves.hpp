// Reads a game that is fought in waves of dice, as docs/plugins.md lays it down. It knows no game's rules.
#pragma once

#include <cstdint>

#include <warcast/base/json.hpp>

namespace warcast::report {

/// Whether a value is a short list of small integers.
bool looks_like_dice(const Json& value);

/// Whether an event's data counts both armies.
bool has_troops(const Json& data);

/// The data of the events that give a wave its setting. `previous` left the troops that fight it.
struct WaveEvents {
    const Json& start;
    const Json& rules;
    const Json& previous;
    const Json& wave;
};

/// The sides and losers of a Wave (page/game/waves.d.ts), or null unless each pair of dice cost one troop.
Json wave_json(const WaveEvents& events);

/// The Luck of page/game/waves.d.ts, or null unless the data has all three shares.
Json luck_json(const Json& start, const Json& data);

}  // namespace warcast::report
