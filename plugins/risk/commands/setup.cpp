#include "commands/setup.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "commands/words.hpp"

namespace risk {
namespace {

constexpr std::size_t max_territories = 100;

/// The attacker keeps the usual dice. The defender has classic's, and each preset's difference from them.
Rules with_presets(Rules rules, const std::set<const Preset*>& suffixes) {
    constexpr std::array numbers{&Rules::defence_dice, &Rules::defence_highest, &Rules::defence_lowest,
                                 &Rules::defence_all};
    for (const auto number : numbers) {
        rules.*number = classic_rules.*number;
        for (const Preset* preset : suffixes) {
            rules.*number += preset->rules.*number - classic_rules.*number;
        }
    }
    const auto changes_ties = [](const Preset* preset) { return preset->rules.ties == Side::attacker; };
    rules.ties = std::ranges::any_of(suffixes, changes_ties) ? Side::attacker : Side::defender;
    rules.defence_sides = classic_rules.defence_sides;
    return rules;
}

/// The flags that say what preset suffixes said, but for the number of dice.
std::vector<Message> flags_for(const Rules& rules) {
    std::vector<Message> flags;
    for (const auto& [flag, added] : {std::pair{"--defence-highest", rules.defence_highest},
                                      std::pair{"--defence-all", rules.defence_all}}) {
        if (added != 0) {
            flags.push_back(verbatim("{} {}", flag, added));
        }
    }
    if (rules.ties == Side::attacker) {
        flags.push_back(verbatim("--ties attacker"));
    }
    return flags;
}

std::vector<int> listed_sides(const Sides& sides) {
    std::vector<int> list;
    list.reserve(max_dice);
    for (int die = 0; die < max_dice; ++die) {
        list.push_back(sides.of(die));
    }
    return list;
}

}  // namespace

Territory parse_territory(std::string_view text, const Rules& usual, const Limit& limit) {
    std::size_t colon = text.find(':');
    const Troops defenders = parse_troops(Side::defender, text.substr(0, colon), limit);
    std::set<const Preset*> named;
    std::optional<Sides> sides;
    while (colon != std::string_view::npos) {
        const std::size_t start = colon + 1;
        colon = text.find(':', start);
        const std::string_view suffix = text.substr(start, colon - start);
        if (suffix.starts_with('d') && suffix.find_first_of("0123456789") == 1) {
            sides = static_cast<int>(
                parse_number(msg("the sides in {}", in_quotes(text)), suffix.substr(1), 2, max_sides));
        } else if (const Preset& preset = parse_preset(suffix); preset.tactics == Tactics{}) {
            named.insert(&preset);
        } else {
            throw Refusal(
                msg("{}: a reserve belongs to the whole attack, not to one territory; use --rules {}",
                    in_quotes(text), preset.name));
        }
    }
    Rules rules = named.empty() ? usual : with_presets(usual, named);
    rules.defence_sides = sides.value_or(rules.defence_sides);
    return {defenders, rules};
}

Territory read_territory(const Session& session, std::string_view text, const Rules& usual,
                         const Limit& limit) {
    const Territory territory = parse_territory(text, usual, limit);
    if (territory.rules.defence_dice < usual.defence_dice) {
        const std::vector<Message> flags = flags_for(territory.rules);
        const Message remedy =
            flags.empty()
                ? msg("leave the suffix out")
                : msg("use {} in place of the suffix; a flag holds for every territory", joined(flags, " "));
        session.warn(msg("{} defends with {} dice, where the rules give {}. To keep them all, {}",
                         in_quotes(text), territory.rules.defence_dice, usual.defence_dice, remedy));
    }
    return territory;
}

Message Setup::text() const {
    const Message name =
        rules == parse_preset(preset).rules ? Message(preset) : verbatim("{}, {}", preset, msg("changed"));
    std::vector<Message> phrases = describe(tactics);
    phrases.insert(phrases.begin(), describe(rules));
    const Message details = joined(phrases, ", ");
    Message line = mode == Mode::balanced       ? msg("Rules: {} ({}), Balanced Blitz.", name, details)
                   : mode == Mode::best_defence ? msg("Rules: {} ({}), best defence.", name, details)
                                                : msg("Rules: {} ({}).", name, details);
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
    Json all = Json::object({{"preset", preset},
                             {"attack_dice", rules.attack_dice},
                             {"defence_dice", rules.defence_dice},
                             {"attack_sides", rules.attack_sides.most()},
                             {"defence_sides", rules.defence_sides.most()},
                             {"ties", name_of(rules.ties)},
                             {"defence_highest", rules.defence_highest},
                             {"defence_all", rules.defence_all},
                             {"reserve", tactics.reserve},
                             {"balanced", mode == Mode::balanced},
                             {"best_defence", mode == Mode::best_defence}});
    const auto set_if = [&](bool is_set, std::string_view key, const Json& value) {
        if (is_set) {
            all.set(key, value);
        }
    };
    set_if(rules.attack_sides.mixed(), "attack_sides_list", listed_sides(rules.attack_sides));
    set_if(rules.defence_sides.mixed(), "defence_sides_list", listed_sides(rules.defence_sides));
    set_if(rules.attack_highest != 0, "attack_highest", rules.attack_highest);
    set_if(rules.attack_lowest != 0, "attack_lowest", rules.attack_lowest);
    set_if(rules.attack_all != 0, "attack_all", rules.attack_all);
    set_if(rules.defence_lowest != 0, "defence_lowest", rules.defence_lowest);
    set_if(tactics.stop_at.has_value(), "stop_at", tactics.stop_at);
    set_if(tactics.waves.has_value(), "waves", tactics.waves);
    set_if(tactics.no_fewer_dice, "no_fewer_dice", true);
    set_if(tactics.move_in.has_value(), "move_in", tactics.move_in);
    return all;
}

Message Targets::text() const {
    Troops defenders = 0;
    for (const Territory& territory : territories) {
        defenders += territory.defenders;
    }
    const Message troops = counted(defenders, Side::defender);
    return territories.size() == 1
               ? troops
               : plural("{} territory ({})", "{} territories ({})", territories.size(), troops);
}

Targets read_targets(const Session& session, const Setup& setup) {
    const auto typed = session.values(targets_option.name);
    if (typed.size() > max_territories) {
        throw Refusal(
            msg("{} territories is over the limit of {}", std::to_string(typed.size()), max_territories));
    }
    Targets targets{.limit = odds_limit};
    if (setup.mode == Mode::best_defence) {
        if (typed.size() > 1) {
            throw Refusal(
                msg("--best-defence takes one territory, not a chain of {}", std::to_string(typed.size())));
        }
        targets.limit = best_defence_limit;
    } else if (setup.mode == Mode::balanced && typed.size() > 1) {
        targets.limit = balanced_chain_limit;
    }
    for (const std::string_view text : typed) {
        targets.territories.push_back(read_territory(session, text, setup.rules, targets.limit));
    }
    return targets;
}

void refuse_together(const Session& session, const char* flag, const char* other, const Message& reason) {
    if (session.has(flag) && session.has(other)) {
        throw Refusal(msg("{} and {} do not combine: {}", flag, other, reason));
    }
}

Progress progress_of(const Session& session, const char* task) {
    return Progress([&session, task, furthest = 0.0](double done) mutable {
        furthest = std::max(furthest, done);
        session.progress(task, furthest);
    });
}

}  // namespace risk
