// What the commands share: the rules, the mode and the territories that the user asked for.
#pragma once

#include <string>
#include <vector>

#include <warcast/sdk/game.hpp>

#include "commands/json.hpp"
#include "commands/parse.hpp"
#include "odds/assault.hpp"

namespace risk {

struct Setup {
    std::string_view preset;
    Rules rules;
    Mode mode = Mode::true_dice;
    bool by_default = false;  ///< the user chose no dice, and may expect the board game's
    Tactics tactics{};

    /// One line that names the rules in force.
    [[nodiscard]] Message text() const;
    /// The same, with the dice of the territories if they all have the same.
    [[nodiscard]] Message text(const std::vector<Territory>& territories) const;
    /// The rules for retreating, lists of sides and the rarer modifiers appear only when they are set, so
    /// that a battle recorded without them still verifies.
    [[nodiscard]] Json json() const;
};

bool same_dice(const std::vector<Territory>& territories);

/// A command's own options, followed by those that read_setup() reads.
std::vector<warcast::sdk::Option> with_rule_options(std::vector<warcast::sdk::Option> own);
Setup read_setup(const Session& session);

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
inline constexpr warcast::sdk::Option best_defence_option{
    .name = "--best-defence",
    .help = translatable("The defender sees the attacker's dice, then chooses how many to roll"),
    .alias = "--best-defense"};

/// "5", "3:capital", "2:d8" or "10:capital:d8". `usual` are the rules where no suffix says otherwise.
Territory parse_territory(std::string_view text, const Rules& usual, const Limit& limit);

/// The same, with a warning if a suffix takes dice from the defender.
Territory read_territory(const Session& session, std::string_view text, const Rules& usual,
                         const Limit& limit);

Targets read_targets(const Session& session, const Setup& setup);

void refuse_together(const Session& session, const char* flag, const char* other, const Message& reason);

/// Reports to the host under the name of `task`, and never goes backwards.
Progress progress_of(const Session& session, const char* task);

}  // namespace risk
