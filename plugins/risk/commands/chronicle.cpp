#include "commands/chronicle.hpp"

#include <cmath>

#include <fmt/format.h>

#include "commands/words.hpp"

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

std::string losses_text(Forces losses) {
    if (losses.defenders == 0) {
        return fmt::format("attacker loses {}", losses.attackers);
    }
    if (losses.attackers == 0) {
        return fmt::format("defender loses {}", losses.defenders);
    }
    return fmt::format("attacker loses {}, defender {}", losses.attackers, losses.defenders);
}

std::string ending_text(Forces left, Troops waves) {
    const std::string when = waves > 0 ? fmt::format(" after {}", counted(waves, "wave")) : "";
    if (!left.decided()) {
        return fmt::format("The attacker retreats with {}{}. The defender wins with {} left.",
                           counted(left.attackers, "troop"), when, counted(left.defenders, "troop"));
    }
    return fmt::format("The {} wins{}, with {} left.",
                       name_of(left.defenders == 0 ? Side::attacker : Side::defender), when,
                       counted(left.total(), "troop"));
}

/// The last digits of a chance vary with the platform's mathematics, and an event must not.
double portable(double chance) { return std::round(chance * 1e9) / 1e9; }

struct Luck {
    Json data;
    std::string text;
};

Luck luck_of(Forces start, Forces left, const Forecast& odds) {
    const auto& [wins, defeats] = odds.outcomes;
    const Stage& chance = odds.stages.front();
    Luck luck{Json::object({{"win", portable(chance.taken)}}),
              fmt::format("Luck: the attacker's chance was {}.", percent(chance.taken, chance.certain))};
    if (!left.decided()) {
        return luck;
    }
    const bool won = left.defenders == 0;
    const double better =
        wins.between(left.attackers + 1, wins.most()) + defeats.between(1, left.defenders - 1);
    const double worse =
        wins.between(1, left.attackers - 1) + defeats.between(left.defenders + 1, defeats.most());
    const double same = won ? wins[left.attackers] : defeats[left.defenders];
    luck.data.set("better", portable(better));
    luck.data.set("same", portable(same));
    luck.data.set("worse", portable(worse));
    luck.text += fmt::format(" Of such battles, {} end better for the attacker, {} the same and {} worse.",
                             percent(better, left.attackers == start.attackers), percent(same),
                             percent(worse, left.defenders == start.defenders));
    return luck;
}

}  // namespace

Chronicle::Chronicle(const Session& session, const Setup& setup, Forces start)
    : session_(session), setup_(setup), start_(start), statistics_(setup.rules, start) {
    session.emit("start",
                 Json::object({{"attackers", start.attackers}, {"defenders", start.defenders}}).text(),
                 versus(start) + '.');
    session.emit("rules", setup.json().text(), setup.text());
}

void Chronicle::wave(const Roll& roll, const Wave& wave, Forces left) {
    statistics_.count(roll, left);
    const Json data = Json::object({{"attack", wave.attack},
                                    {"defence", wave.defence},
                                    {"attackers", left.attackers},
                                    {"defenders", left.defenders}});
    session_.emit(
        "wave", data.text(),
        fmt::format("Wave {}: attack {}, defence {}; {}; {}; {} against {}.", grouped(statistics_.waves()),
                    fmt::join(wave.attack, " "), fmt::join(wave.defence, " "), pairs_text(wave),
                    losses_text(wave.losses), grouped(left.attackers), grouped(left.defenders)));
}

void Chronicle::rolls_ran_out(std::size_t typed) {
    session_.emit("rolls_ran_out", Json::object({{"typed", typed}}).text(),
                  fmt::format("The typed rolls ran out after {}; the generator rolls the rest.", typed));
}

void Chronicle::close(Forces left, const Forecast& odds) {
    const std::string_view winner = name_of(left.defenders == 0 ? Side::attacker : Side::defender);
    const std::string headline = ending_text(left, statistics_.waves());
    const Luck luck = luck_of(start_, left, odds);

    Json result = Json::object({{"winner", winner},
                                {"attackers", left.attackers},
                                {"defenders", left.defenders},
                                {"waves", statistics_.waves()},
                                {"retreated", !left.decided()}});
    session_.emit("end", result.text(), headline);
    session_.emit("luck", luck.data.text(), luck.text);

    result.set("luck", luck.data);
    result.set("rules", setup_.json());
    session_.answer(result.text());
    session_.summarise(Json::object({{"subject", fmt::format("{} against {}", grouped(start_.attackers),
                                                             grouped(start_.defenders))},
                                     {"outcome", winner},
                                     {"headline", headline},
                                     {"tables", statistics_.tables(odds.outcomes, left)},
                                     {"series", statistics_.series(left)}})
                           .text());
}

}  // namespace risk
