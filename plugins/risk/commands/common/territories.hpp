// The stacks that attack and the territories that they attack, as the user types them.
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

/// Refuses territories past the `usual` limit, or past a lower one that the setup brings.
Targets read_targets(const Session& session, const Setup& setup, const Limit& usual = odds_limit);

/// Divides "8+6" into its stacks. A plus in front is only a sign.
std::vector<std::string_view> split_stacks(std::string_view text);

/// The limit on both sides when so many stacks attack. Refuses several stacks under --best-defence.
Limit limit_for_stacks(std::size_t stacks, const Setup& setup);

Stacks parse_stacks(const std::vector<std::string_view>& typed, const Limit& limit, Troops reserve);

}  // namespace risk
