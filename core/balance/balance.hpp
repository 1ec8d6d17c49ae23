// Sweeps one number of a race, to find where it is a fair match for the others. Nothing is recorded.
#pragma once

#include <warcast/balance/sweep.hpp>
#include <warcast/base/parallel.hpp>
#include <warcast/odds/odds.hpp>

namespace warcast {

struct BalanceRequest {
    std::string subject;               ///< "RACE.NAME"
    std::vector<std::string> against;  ///< every other race, if it is empty
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;
    std::int64_t count = 100;  ///< of warriors on each side
    Distance distance;
    BattleRules rules;
};

struct Balance {
    BalanceRequest request;
    std::string race;
    std::string name;  ///< of the fact or setting
    std::int64_t present = 0;
    std::vector<std::string> opponents;
    Sweep sweep;
    std::vector<std::string> overrides;
    std::vector<Message> faults;  ///< why races were left out of the default opponents
};

/// The answer is the same on any number of threads. Throws InputError and PluginError.
Balance balance(const BalanceRequest& request, const Roster& roster, const Workers& workers);

}  // namespace warcast
