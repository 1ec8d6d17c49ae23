#include "commands/battle/battle_log.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "commands/common/setup.hpp"

namespace risk {
namespace {

/// "4<5 3>2": the attacker's die first.
std::string pairs_text(const Wave& wave) {
    std::string text;
    for (std::size_t pair = 0; pair < static_cast<std::size_t>(wave.losses.total()); ++pair) {
        const int attack = wave.attack[pair];
        const int defence = wave.defence[pair];
        const char sign = attack == defence ? '=' : (attack < defence ? '<' : '>');
        text += fmt::format("{}{}{}{}", pair > 0 ? " " : "", attack, sign, defence);
    }
    return text;
}

Message losses_text(Forces losses) {
    if (losses.defenders == 0) {
        return msg("attacker loses {}", losses.attackers);
    }
    if (losses.attackers == 0) {
        return msg("defender loses {}", losses.defenders);
    }
    return msg("attacker loses {}, defender {}", losses.attackers, losses.defenders);
}

Message ending_text(Forces left, Troops waves) {
    const auto troops = [](Troops number) { return plural("{} troop", "{} troops", number); };
    const Message length = plural("{} wave", "{} waves", waves);
    if (!left.decided()) {
        return waves > 0 ? msg("The attacker retreats with {} after {}. The defender wins with {} left.",
                               troops(left.attackers), length, troops(left.defenders))
                         : msg("The attacker retreats with {}. The defender wins with {} left.",
                               troops(left.attackers), troops(left.defenders));
    }
    if (left.defenders == 0) {
        return waves > 0 ? msg("The attacker wins after {}, with {} left.", length, troops(left.attackers))
                         : msg("The attacker wins, with {} left.", troops(left.attackers));
    }
    return waves > 0 ? msg("The defender wins after {}, with {} left.", length, troops(left.defenders))
                     : msg("The defender wins, with {} left.", troops(left.defenders));
}

/// The last digits of a chance vary with the platform's mathematics, and an event must not.
double portable(double chance) { return std::round(chance * 1e9) / 1e9; }

Message retreat_percent(const Forecast& odds) {
    const Stage& chance = odds.stages.front();
    return percent(odds.retreat, chance.certain && chance.taken == 0 && odds.outcomes.defeats.empty());
}

struct Luck {
    Json data;
    Message text;
};

Luck luck_of(Forces start, Forces left, const Forecast& odds) {
    const auto& [wins, defeats, retreats] = odds.outcomes;
    const Stage& chance = odds.stages.front();
    const Message win = percent(chance.taken, chance.certain);
    Luck luck{Json::object({{"win", portable(chance.taken)}}),
              msg("Luck: the attacker's chance was {}.", win)};
    if (!left.decided()) {
        if (odds.retreat > 0) {
            luck.text = msg("Luck: the attacker's chance was {}, and that of breaking off {}.", win,
                            retreat_percent(odds));
        }
        return luck;
    }
    // A retreat ranks below every win and above every defeat.
    const bool won = left.defenders == 0;
    const double better = wins.between(left.attackers + 1, wins.most()) +
                          defeats.between(1, left.defenders - 1) + (won ? 0 : odds.retreat);
    const double worse = wins.between(1, left.attackers - 1) +
                         defeats.between(left.defenders + 1, defeats.most()) + (won ? odds.retreat : 0);
    const double same = won ? wins[left.attackers] : defeats[left.defenders];
    luck.data["better"] = portable(better);
    luck.data["same"] = portable(same);
    luck.data["worse"] = portable(worse);
    luck.text =
        msg("Luck: the attacker's chance was {}. Of such battles, {} end better for the attacker, {} the "
            "same and {} worse.",
            win, percent(better, left.attackers == start.attackers), percent(same),
            percent(worse, left.defenders == start.defenders));
    return luck;
}

Json figures_of(Forces start, Forces left, Troops waves, const Forecast& odds) {
    const auto figure = [](const Message& name, const Json& value) {
        return Json::object({{"name", name.english()}, {"value", value}});
    };
    const Stage& chance = odds.stages.front();
    // Translators: the names of figures follow a number that is set in larger type.
    Json figures = Json::array(
        {figure(plural("attacker at the start", "attackers at the start", start.attackers), start.attackers),
         figure(plural("defender at the start", "defenders at the start", start.defenders), start.defenders),
         figure(plural("attacker left", "attackers left", left.attackers), left.attackers),
         figure(plural("defender left", "defenders left", left.defenders), left.defenders),
         figure(plural("wave fought", "waves fought", waves), waves),
         figure(msg("chance for the attacker"), percent(chance.taken, chance.certain).english())});
    if (!left.decided() && odds.retreat > 0) {
        figures.push_back(figure(msg("chance of breaking off"), retreat_percent(odds).english()));
    }
    return figures;
}

}  // namespace

BattleLog::BattleLog(const Session& session, const Setup& setup, Forces start)
    : session_(session), setup_(setup), start_(start), statistics_(setup.rules, start) {
    session.emit("start",
                 Json::object({{"attackers", start.attackers}, {"defenders", start.defenders}}).dump(),
                 msg("{} against {}.", army(start.attackers, setup.tactics.reserve),
                     counted(start.defenders, Side::defender))
                     .english());
    session.emit("rules", setup.json().dump(), setup.text().english());
}

Forces BattleLog::fight(Forces forces, const Roll& roll) {
    const Wave wave = resolve(setup_.rules, roll);
    const Forces left = forces - wave.losses;
    statistics_.count(roll, left);
    // The JSON is formatted, since building a Json for every wave slows a long battle by a third.
    const auto field = [](const char* name, const Hand& hand) {
        return fmt::format(R"("{}":[{}])", name, fmt::join(hand, ","));
    };
    std::vector<std::string> modified;
    if (!std::ranges::is_permutation(roll.attack, wave.attack)) {
        modified.push_back(field("attack", roll.attack));
    }
    if (!std::ranges::is_permutation(roll.defence, wave.defence)) {
        modified.push_back(field("defence", roll.defence));
    }
    const std::string rolled =
        modified.empty() ? "" : fmt::format(R"(,"rolled":{{{}}})", fmt::join(modified, ","));
    // A report names each hand of dice by its field.
    const std::string data = fmt::format(
        R"({{{},{},"attackers":{},"defenders":{}{}}})", field(translatable("attack"), wave.attack),
        field(translatable("defence"), wave.defence), left.attackers, left.defenders, rolled);
    session_.emit(
        "wave", data,
        msg("Wave {}: attack {}, defence {}; {}; {}; {} against {}.", statistics_.waves(),
            fmt::format("{}", fmt::join(wave.attack, " ")), fmt::format("{}", fmt::join(wave.defence, " ")),
            pairs_text(wave), losses_text(wave.losses), left.attackers, left.defenders)
            .english());
    return left;
}

void BattleLog::undo(std::span<const PlayedWave> standing) {
    const Troops undone = statistics_.waves();
    statistics_ = Statistics(setup_.rules, start_);
    Forces forces = start_;
    for (const auto& [roll, left] : standing) {
        statistics_.count(roll, left);
        forces = left;
    }
    session_.emit(
        "undo",
        Json::object({{"wave", undone}, {"attackers", forces.attackers}, {"defenders", forces.defenders}})
            .dump(),
        msg("Wave {} is taken back; {} against {}.", undone, forces.attackers, forces.defenders).english());
}

void BattleLog::board(Forces forces) {
    if (setup_.tactics.reserve == 0) {
        return;
    }
    const Troops attackers = forces.attackers + setup_.tactics.reserve;
    session_.emit(
        "board", Json::object({{"attackers", attackers}, {"defenders", forces.defenders}}).dump(),
        msg("On the board, with the reserve: {} against {}.", attackers, forces.defenders).english());
}

void BattleLog::rolls_ran_out(std::size_t typed) {
    session_.emit(
        "rolls_ran_out", Json::object({{"typed", typed}}).dump(),
        msg("The typed rolls ran out after {}; the generator rolls the rest.", std::to_string(typed))
            .english());
}

Troops BattleLog::move_in(Troops survivors) {
    const Troops moved = std::min(survivors, setup_.tactics.move_in.value_or(survivors));
    const Troops behind = survivors - moved + setup_.tactics.reserve;
    session_.emit("move_in", Json::object({{"moved_in", moved}, {"left_behind", behind}}).dump(),
                  plural("{} troop moves in, leaving {} behind on the board.",
                         "{} troops move in, leaving {} behind on the board.", moved, behind)
                      .english());
    return moved;
}

Json BattleLog::close(Forces left, const Forecast& odds) {
    const std::string_view winner = name_of(left.defenders == 0 ? Side::attacker : Side::defender);
    const std::string headline = ending_text(left, statistics_.waves()).english();
    const Luck luck = luck_of(start_, left, odds);

    Json result = {{"winner", winner},
                   {"attackers", left.attackers},
                   {"defenders", left.defenders},
                   {"waves", statistics_.waves()},
                   {"retreated", !left.decided()}};
    const auto cause = break_off(setup_.tactics, setup_.rules, left, statistics_.waves());
    if (cause) {
        session_.emit("break_off", Json::object({{"rule", cause->rule}}).dump(), cause->text.english());
    }
    session_.emit("end", result.dump(), headline);
    if (cause) {
        result["broken_off_by"] = cause->rule;
    }
    if (left.defenders == 0 && setup_.tactics.move_in) {
        result["moved_in"] = move_in(left.attackers);
    }
    session_.emit("luck", luck.data.dump(), luck.text.english());

    result["luck"] = luck.data;
    result["rules"] = setup_.json();
    session_.summarise(
        Json::object({{"subject", msg("{} against {}", start_.attackers, start_.defenders).english()},
                      {"outcome", winner},
                      {"headline", headline},
                      {"tables", statistics_.tables(odds.outcomes, left)},
                      {"series", statistics_.series(left)},
                      {"figures", figures_of(start_, left, statistics_.waves(), odds)}})
            .dump());
    return result;
}

}  // namespace risk
