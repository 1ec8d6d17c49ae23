// The plugins that this build made.
#pragma once

#include <warcast/plugin/roster.hpp>

namespace warcast::testing {

/// The bundled races and games.
inline const Roster& bundled() {
    static const Roster roster({WARCAST_BUNDLED_PLUGINS});
    return roster;
}

/// Those, and the sound plugins of tests/fixtures.
inline const Roster& everyone() {
    static const Roster roster({WARCAST_BUNDLED_PLUGINS, WARCAST_FIXTURE_PLUGINS});
    return roster;
}

/// The bundled races, and those of tests/fixtures/plugins/effects.cpp.
inline const Roster& with_effects() {
    static const Roster roster({WARCAST_BUNDLED_PLUGINS, WARCAST_EFFECT_PLUGINS});
    return roster;
}

}  // namespace warcast::testing
