// What the commands share: the rules, the mode and the tactics that the user asked for.
#pragma once

#include <string>
#include <vector>

#include <warcast/sdk/game.hpp>

#include "commands/common/json.hpp"
#include "commands/common/parse.hpp"
#include "commands/common/players.hpp"
#include "odds/assault/assault.hpp"

namespace risk {

struct Setup {
    std::string_view preset;
    Rules rules;
    Mode mode = Mode::true_dice;
    bool by_default = false;  ///< the user chose no rules, and may be expecting the board game's
    Tactics tactics{};
    std::vector<Troops> leave{};  ///< as --leave gives them
    Players players{};            ///< only `battle` names them

    /// How many stay in the territory at that place of a chain, counted from 0.
    [[nodiscard]] Troops garrison(std::size_t place) const;

    /// "3 dice against 2, ties to the defender, 1 in reserve"
    [[nodiscard]] Message details() const;
    /// One line that names the rules in force.
    [[nodiscard]] Message text() const;
    /// The same line, but with the territories' own dice if they all have the same.
    [[nodiscard]] Message text(const std::vector<Territory>& territories) const;
    /// The rules for retreating, lists of sides and the rarer modifiers appear only when they are set, so
    /// that a battle recorded without them still verifies.
    [[nodiscard]] Json json() const;
};

bool same_dice(const std::vector<Territory>& territories);

/// A command's own options, followed by those that read_setup() reads.
std::vector<warcast::sdk::Option> with_rule_options(std::vector<warcast::sdk::Option> own);
Setup read_setup(const Session& session);

inline constexpr warcast::sdk::Option best_defence_option{
    .name = "--best-defence",
    .help = translatable("The defender sees the attacker's dice, then chooses how many to roll"),
    .alias = "--best-defense"};

inline constexpr warcast::sdk::Option until_option{
    .name = "--until",
    .value = "N",
    .help = translatable("Retreat once the defenders are down to N or fewer"),
    .group = translatable("When to stop:")};

void refuse_together(const Session& session, const char* flag, const char* other, const Message& reason);

/// Warns if --leave gives a garrison for the last of so many territories, from which nobody marches on.
void warn_of_idle_garrison(const Session& session, const Setup& setup, std::size_t territories);

/// Reports to the host under the name of `task`, and never goes backwards.
Progress progress_of(const Session& session, const char* task);

}  // namespace risk
