#include "commands/battle/battle_log.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "commands/battle/fortune.hpp"
#include "commands/battle/sentences.hpp"
#include "commands/common/break_off.hpp"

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

/// Adds the players' names, if they have any. A battle without names must still match older logs.
Json with_names(Json data, const Players& players) {
    for (const Side side : {Side::attacker, Side::defender}) {
        if (players.named(side)) {
            data[std::string(name_of(side))] = players.of(side);
        }
    }
    return data;
}

Json figures_of(const Setup& setup, Forces start, Forces left, Troops waves, const Forecast& odds) {
    const auto figure = [&](const Message& name, const Json& value) {
        return Json::object({{"name", setup.players.english(name)}, {"value", value}});
    };
    const Stage& chance = odds.stages.front();
    // Translators: the names of figures follow a number that is set in larger type.
    Json figures = Json::array(
        {figure(plural("attacker at the start", "attackers at the start", start.attackers), start.attackers),
         figure(plural("defender at the start", "defenders at the start", start.defenders), start.defenders),
         figure(plural("attacker left", "attackers left", left.attackers), left.attackers),
         figure(plural("defender left", "defenders left", left.defenders), left.defenders),
         figure(plural("wave fought", "waves fought", waves), waves),
         figure(setup.players.named(Side::attacker) ? msg("chance for {attacker}")
                                                    : msg("chance for the attacker"),
                percent(chance.taken, chance.certain).english())});
    if (setup.tactics.until > 0) {
        figures.push_back(figure(msg("chance of wearing the defence down"),
                                 percent(chance.worn_down, chance.out_of_reach).english()));
    } else if (!left.decided() && odds.retreat > 0) {
        figures.push_back(
            figure(msg("chance of breaking off"), percent(odds.retreat, odds.sure_to_retreat()).english()));
    }
    return figures;
}

}  // namespace

BattleLog::BattleLog(const Session& session, const Setup& setup, Forces start)
    : session_(session), setup_(setup), start_(start), statistics_(setup.rules, start) {
    const Message armies = msg("{} against {}.", army(start.attackers, setup.tactics.reserve),
                               counted(start.defenders, Side::defender));
    session.emit("start",
                 with_names(Json::object({{"attackers", start.attackers}, {"defenders", start.defenders}}),
                            setup.players)
                     .dump(),
                 setup.players.english(opening_text(setup.players, armies)));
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
        setup_.players.english(msg(
            "Wave {}: attack {}, defence {}; {}; {}; {} against {}.", statistics_.waves(),
            fmt::format("{}", fmt::join(wave.attack, " ")), fmt::format("{}", fmt::join(wave.defence, " ")),
            pairs_text(wave), losses_text(setup_.players, wave.losses), left.attackers, left.defenders)));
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
    const Players& players = setup_.players;
    const std::string headline = players.english(ending_text(players, left, statistics_.waves()));
    const Fortune luck = fortune_of(setup_, start_, left, odds);

    Json result = {{"winner", winner},
                   {"attackers", left.attackers},
                   {"defenders", left.defenders},
                   {"waves", statistics_.waves()},
                   {"retreated", !left.decided()}};
    const auto cause = break_off(setup_, setup_.rules, left, statistics_.waves());
    if (cause) {
        session_.emit("break_off", Json::object({{"rule", cause->rule}}).dump(),
                      players.english(cause->text));
    }
    session_.emit("end", result.dump(), headline);
    if (cause) {
        result["broken_off_by"] = cause->rule;
    }
    if (left.defenders == 0 && setup_.tactics.move_in) {
        result["moved_in"] = move_in(left.attackers);
    }
    session_.emit("luck", luck.data.dump(), players.english(luck.text));

    result["luck"] = luck.data;
    result["rules"] = setup_.json();
    session_.summarise(
        Json::object({{"subject", players.english(opening_text(
                                      players, msg("{} against {}", start_.attackers, start_.defenders)))},
                      {"outcome", winner},
                      {"headline", headline},
                      {"tables", statistics_.tables(odds.outcomes, left)},
                      {"series", statistics_.series(left)},
                      {"figures", figures_of(setup_, start_, left, statistics_.waves(), odds)}})
            .dump());
    return with_names(result, players);
}

}  // namespace risk
