// Reads what the user typed. Each function refuses what it cannot read, and quotes it.
#pragma once

#include <string_view>
#include <vector>

#include <warcast/sdk/session.hpp>

#include "commands/common/words.hpp"
#include "rules/rules.hpp"

namespace risk {

using warcast::sdk::Refusal;
using warcast::sdk::Session;

/// The most troops a side that some work accepts.
struct Limit {
    Troops troops;
    std::string_view work;  ///< completes "the limit for ..."
};

inline constexpr Limit odds_limit{100'000'000, translatable("exact odds")};
inline constexpr Limit rolled_limit{1'000'000, translatable("a battle that is rolled")};
inline constexpr Limit balanced_chain_limit{2'000, translatable("a --balanced chain")};
inline constexpr Limit best_defence_limit{2'000, "--best-defence"};

std::string_view trimmed(std::string_view text);

/// Empty parts are kept.
std::vector<std::string_view> comma_separated(std::string_view text);

/// `what` names the value in a refusal.
Troops parse_number(const Message& what, std::string_view text, Troops least, Troops most);

/// The troops that fight: those typed, less the reserve.
Troops parse_troops(Side side, std::string_view text, const Limit& limit, Troops reserve = 0);

/// When the defender asks, this refuses attackers who would retreat before any wave.
void refuse_if_no_threat(Troops fighters, const Tactics& tactics);

/// "0.9", "0,9" or "90%": above 0, and up to 1.
double parse_chance(std::string_view text);

/// "8" or "8,6". `flag` names the value in a refusal.
Sides parse_sides(std::string_view flag, std::string_view text);

int parse_die(std::string_view text, Side side, int sides);

/// Splits dice at commas, spaces and slashes.
std::vector<std::string_view> split_dice(std::string_view text);

const Preset& parse_preset(std::string_view name);

}  // namespace risk
