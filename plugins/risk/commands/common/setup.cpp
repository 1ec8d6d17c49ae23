#include "commands/common/setup.hpp"

#include <algorithm>
#include <functional>

namespace risk {
namespace {

std::vector<int> listed_sides(const Sides& sides) {
    std::vector<int> list;
    list.reserve(max_dice);
    for (int die = 0; die < max_dice; ++die) {
        list.push_back(sides.of(die));
    }
    return list;
}

}  // namespace

Troops Setup::garrison(std::size_t place) const {
    return leave.empty() ? 1 : leave[std::min(place, leave.size() - 1)];
}

Message Setup::details() const {
    std::vector<Message> phrases = describe(tactics);
    phrases.insert(phrases.begin(), describe(rules));
    if (!leave.empty()) {
        phrases.push_back(msg("garrisons of {}", warcast::sdk::and_list(leave)));
    }
    return joined(phrases, ", ");
}

Message Setup::text() const {
    const Message name =
        rules == parse_preset(preset).rules ? Message(preset) : verbatim("{}, {}", preset, msg("changed"));
    Message line = mode == Mode::balanced       ? msg("Rules: {} ({}), Balanced Blitz.", name, details())
                   : mode == Mode::best_defence ? msg("Rules: {} ({}), best defence.", name, details())
                                                : msg("Rules: {} ({}).", name, details());
    if (!by_default) {
        return line;
    }
    return verbatim("{} {}", line,
                    mode == Mode::balanced
                        ? msg("RISK: Global Domination rolls 3 against 2: for that, use --rules classic.")
                        : msg("For the board game, use --rules board."));
}

bool same_dice(const std::vector<Territory>& territories) {
    return std::ranges::adjacent_find(territories, std::not_equal_to(), &Territory::rules) ==
           territories.end();
}

Message Setup::text(const std::vector<Territory>& territories) const {
    Setup computed = *this;
    if (same_dice(territories) && territories.front().rules != rules) {
        computed.rules = territories.front().rules;
        computed.by_default = false;
    }
    return computed.text();
}

Json Setup::json() const {
    Json all = {{"preset", preset},
                {"attack_dice", rules.attack_dice},
                {"defence_dice", rules.defence_dice},
                {"attack_sides", rules.attack_sides.most()},
                {"defence_sides", rules.defence_sides.most()},
                {"ties", name_of(rules.ties)},
                {"defence_highest", rules.defence_highest},
                {"defence_all", rules.defence_all},
                {"reserve", tactics.reserve},
                {"balanced", mode == Mode::balanced},
                {"best_defence", mode == Mode::best_defence}};
    const auto set_if = [&](bool is_set, const char* key, const Json& value) {
        if (is_set) {
            all[key] = value;
        }
    };
    set_if(rules.attack_sides.mixed(), "attack_sides_list", listed_sides(rules.attack_sides));
    set_if(rules.defence_sides.mixed(), "defence_sides_list", listed_sides(rules.defence_sides));
    set_if(rules.attack_highest != 0, "attack_highest", rules.attack_highest);
    set_if(rules.attack_lowest != 0, "attack_lowest", rules.attack_lowest);
    set_if(rules.attack_all != 0, "attack_all", rules.attack_all);
    set_if(rules.defence_lowest != 0, "defence_lowest", rules.defence_lowest);
    set_if(tactics.stop_at.has_value(), "stop_at", or_null(tactics.stop_at));
    set_if(tactics.waves.has_value(), "waves", or_null(tactics.waves));
    set_if(tactics.no_fewer_dice, "no_fewer_dice", true);
    set_if(tactics.move_in.has_value(), "move_in", or_null(tactics.move_in));
    set_if(tactics.until.has_value(), "until", or_null(tactics.until));
    set_if(!leave.empty(), "leave", leave);
    return all;
}

void refuse_together(const Session& session, const char* flag, const char* other, const Message& reason) {
    if (session.has(flag) && session.has(other)) {
        throw Refusal(msg("{} and {} do not combine: {}", flag, other, reason));
    }
}

void warn_of_idle_garrison(const Session& session, const Setup& setup, std::size_t territories) {
    if (setup.leave.size() >= territories) {
        session.warn(msg("--leave has no effect on the last territory, since nobody marches on from there"));
    }
}

Progress progress_of(const Session& session, const char* task) {
    return Progress([&session, task, furthest = 0.0](double done) mutable {
        furthest = std::max(furthest, done);
        session.progress(task, furthest);
    });
}

}  // namespace risk
