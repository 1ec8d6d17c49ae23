// What the commands under `warcast plugins` share.
#pragma once

#include "engine/context.hpp"

namespace warcast::app {

Command plugins_check_command();
Command plugins_new_command();

/// "108 health, 113 damage, 14-28 m"
Message facts_words(const warcast_facts& facts);

}  // namespace warcast::app
