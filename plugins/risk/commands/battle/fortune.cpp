#include "commands/battle/fortune.hpp"

#include <cmath>

namespace risk {
namespace {

/// The last digits of a chance vary with the platform's mathematics, and an event must not.
double portable(double chance) { return std::round(chance * 1e9) / 1e9; }

}  // namespace

Fortune fortune_of(const Setup& setup, Forces start, Forces left, const Forecast& odds) {
    const auto& [wins, defeats, retreats] = odds.outcomes;
    const Stage& chance = odds.stages.front();
    const Message win = percent(chance.taken, chance.certain);
    const bool named = setup.players.named(Side::attacker);
    Json data = Json::object({{"win", portable(chance.taken)}});
    if (setup.tactics.until > 0) {
        data["worn_down"] = portable(chance.worn_down);
        return {data, msg("Luck: the chance of wearing the defence down to {} or fewer was {}.",
                          *setup.tactics.until, percent(chance.worn_down, chance.out_of_reach))};
    }
    if (!left.decided() && odds.retreat > 0) {
        return {data,
                msg(named ? translatable("Luck: {attacker}'s chance was {}, and that of breaking off {}.")
                          : translatable("Luck: the attacker's chance was {}, and that of breaking off {}."),
                    win, percent(odds.retreat, odds.sure_to_retreat()))};
    }
    if (!left.decided()) {
        return {data, named ? msg("Luck: {attacker}'s chance was {}.", win)
                            : msg("Luck: the attacker's chance was {}.", win)};
    }
    // A retreat ranks below every win and above every defeat.
    const bool won = left.defenders == 0;
    const double better = wins.between(left.attackers + 1, wins.most()) +
                          defeats.between(1, left.defenders - 1) + (won ? 0 : odds.retreat);
    const double worse = wins.between(1, left.attackers - 1) +
                         defeats.between(left.defenders + 1, defeats.most()) + (won ? odds.retreat : 0);
    const double same = won ? wins[left.attackers] : defeats[left.defenders];
    data["better"] = portable(better);
    data["same"] = portable(same);
    data["worse"] = portable(worse);
    return {data, msg(named ? translatable("Luck: {attacker}'s chance was {}. Of such battles, {} end better "
                                           "for {attacker}, {} the same and {} worse.")
                            : translatable("Luck: the attacker's chance was {}. Of such battles, {} end "
                                           "better for the attacker, {} the same and {} worse."),
                      win, percent(better, left.attackers == start.attackers), percent(same),
                      percent(worse, left.defenders == start.defenders))};
}

}  // namespace risk
