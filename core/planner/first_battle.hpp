#pragma once

#include <warcast/campaign/march.hpp>

namespace warcast {

/// Whether a quick relaxation proves that every route has a battle, and loses its first. With recruits the
/// search cannot compare armies, so without this it would have to try the allies in every order.
bool every_first_battle_is_lost(const Campaign& campaign, const Progress& progress);

}  // namespace warcast
