// The checks that `plugins check` makes. They run a plugin's code, so only a child process calls them.
#pragma once

#include "commands/plugins/findings.hpp"

namespace warcast::app {

/// Puts units through turns, blows and rests, and reports on their values and their determinism.
void check_race(const Race& race, const Context& context, ChildReport& report);

/// Warns of a race's own members that grow needlessly, or that are read and never set. It hands the hooks
/// units that no battle may ever make, so check_race runs it in a further child, whose crash is no fault.
void check_counters(const Race& race, ChildReport& report);

/// Checks a game's tables against warcast's own commands, and parses each example. It plays the examples of
/// recorded commands twice: for JSON and for text.
void check_game(const Game& game, const Context& context, ChildReport& report);

/// Tells a listener two sample marches, and reports on its kinds, its determinism and its use of `times`.
void check_listener(const ListenerPlugin& plugin, ChildReport& report);

}  // namespace warcast::app
