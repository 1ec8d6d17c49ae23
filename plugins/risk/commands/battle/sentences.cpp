#include "commands/battle/sentences.hpp"

namespace risk {
namespace {

Message troops_text(Troops number) { return plural("{} troop", "{} troops", number); }
Message waves_text(Troops number) { return plural("{} wave", "{} waves", number); }

Message retreat_text(const Players& players, Forces left, Troops waves) {
    if (waves == 0) {
        return msg(
            players.choose(translatable("The attacker retreats with {}. The defender wins with {} left."),
                           translatable("{attacker} retreats with {}. The defender wins with {} left."),
                           translatable("The attacker retreats with {}. {defender} wins with {} left."),
                           translatable("{attacker} retreats with {}. {defender} wins with {} left.")),
            troops_text(left.attackers), troops_text(left.defenders));
    }
    return msg(players.choose(
                   translatable("The attacker retreats with {} after {}. The defender wins with {} left."),
                   translatable("{attacker} retreats with {} after {}. The defender wins with {} left."),
                   translatable("The attacker retreats with {} after {}. {defender} wins with {} left."),
                   translatable("{attacker} retreats with {} after {}. {defender} wins with {} left.")),
               troops_text(left.attackers), waves_text(waves), troops_text(left.defenders));
}

}  // namespace

// Translators: {attacker} and {defender} stand for players' names. Leave those words as they are.
Message opening_text(const Players& players, const Message& armies) {
    return msg(players.choose("{}", translatable("{attacker} is attacking: {}"),
                              translatable("{defender} is defending: {}"),
                              translatable("{attacker} attacks {defender}: {}")),
               armies);
}

Message losses_text(const Players& players, Forces losses) {
    if (losses.defenders == 0) {
        return players.named(Side::attacker) ? msg("{attacker} loses {}", losses.attackers)
                                             : msg("attacker loses {}", losses.attackers);
    }
    if (losses.attackers == 0) {
        return players.named(Side::defender) ? msg("{defender} loses {}", losses.defenders)
                                             : msg("defender loses {}", losses.defenders);
    }
    return msg(players.choose(translatable("attacker loses {}, defender {}"),
                              translatable("{attacker} loses {}, defender loses {}"),
                              translatable("attacker loses {}, {defender} loses {}"),
                              translatable("{attacker} loses {}, {defender} loses {}")),
               losses.attackers, losses.defenders);
}

Message ending_text(const Players& players, Forces left, Troops waves) {
    if (!left.decided()) {
        return retreat_text(players, left, waves);
    }
    const Message survivors = troops_text(left.total());
    const Message length = waves_text(waves);
    if (left.defenders == 0 && players.named(Side::attacker)) {
        return waves > 0 ? msg("{attacker} wins after {}, with {} left.", length, survivors)
                         : msg("{attacker} wins, with {} left.", survivors);
    }
    if (left.defenders == 0) {
        return waves > 0 ? msg("The attacker wins after {}, with {} left.", length, survivors)
                         : msg("The attacker wins, with {} left.", survivors);
    }
    if (players.named(Side::defender)) {
        return waves > 0 ? msg("{defender} wins after {}, with {} left.", length, survivors)
                         : msg("{defender} wins, with {} left.", survivors);
    }
    return waves > 0 ? msg("The defender wins after {}, with {} left.", length, survivors)
                     : msg("The defender wins, with {} left.", survivors);
}

}  // namespace risk
