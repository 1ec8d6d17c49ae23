// The territories that are attacked, as the user types them.
#pragma once

#include "commands/common/setup.hpp"

namespace risk {

/// The territories of `odds` and `need`.
struct Targets {
    std::vector<Territory> territories;
    Limit limit;  ///< on both sides

    /// "10 defenders", or "3 territories (10 defenders)"
    [[nodiscard]] Message text() const;
};

inline constexpr warcast::sdk::Option targets_option{
    .name = "DEFENDERS",
    .help = translatable(
        "Troops in each territory, in the order of attack. 3:capital or 2:d8 gives one its own dice"),
    .required = true,
    .list = true};
/// "5", "3:capital", "2:d8" or "10:capital:d8". `usual` are the rules where no suffix says otherwise.
Territory parse_territory(std::string_view text, const Rules& usual, const Limit& limit);

/// The same, with a warning if a suffix takes dice from the defender.
Territory read_territory(const Session& session, std::string_view text, const Rules& usual,
                         const Limit& limit);

Targets read_targets(const Session& session, const Setup& setup);

}  // namespace risk
