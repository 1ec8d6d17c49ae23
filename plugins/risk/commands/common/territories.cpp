#include "commands/common/territories.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace risk {
namespace {

constexpr std::size_t max_territories = 100;
constexpr std::size_t max_stacks = 20;

/// Applies a territory's suffixes. The defender starts from the classic dice, and each suffix adds what its
/// preset changes in them. The attacker's dice stay as they are.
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

/// The flags that give the defender the same bonuses as these rules, without changing how many dice it has.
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
        } else if (const Preset& preset = parse_preset(suffix); preset.is_suffix()) {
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

Targets read_targets(const Session& session, const Setup& setup, const Limit& usual) {
    const auto typed = session.values(targets_option.name);
    if (typed.size() > max_territories) {
        throw Refusal(
            msg("{} territories is over the limit of {}", std::to_string(typed.size()), max_territories));
    }
    if (setup.tactics.until && typed.size() > 1) {
        throw Refusal(msg("--until takes one territory, not a chain of {}", typed.size()));
    }
    Targets targets{.limit = usual};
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
        Territory territory = read_territory(session, text, setup.rules, targets.limit);
        territory.garrison = setup.garrison(targets.territories.size());
        targets.territories.push_back(territory);
    }
    warn_of_idle_garrison(session, setup, typed.size());
    return targets;
}

std::vector<std::string_view> split_stacks(std::string_view text) {
    text = trimmed(text);
    std::vector<std::string_view> stacks;
    for (std::size_t start = 0; start <= text.size(); start += stacks.back().size() + 1) {
        stacks.push_back(text.substr(start, text.find('+', std::max<std::size_t>(start, 1)) - start));
    }
    if (stacks.size() > max_stacks) {
        throw Refusal(msg("{} stacks is over the limit of {}", stacks.size(), max_stacks));
    }
    if (stacks.size() > 1 && std::ranges::count(stacks, std::string_view()) > 0) {
        throw Refusal(msg("{} lacks a stack's troops; type stacks as 8+6", in_quotes(text)));
    }
    return stacks;
}

Limit limit_for_stacks(std::size_t stacks, const Setup& setup) {
    if (setup.mode == Mode::best_defence) {
        if (stacks > 1) {
            throw Refusal(msg("--best-defence takes one stack of attackers, not several"));
        }
        return best_defence_limit;
    }
    // Under these rules a stack fights each number of defenders that it may meet on its own.
    constexpr Limit one_by_one{10'000, translatable("stacks under --waves or --balanced")};
    return stacks > 1 && (setup.tactics.waves || setup.mode == Mode::balanced) ? one_by_one : odds_limit;
}

Stacks parse_stacks(const std::vector<std::string_view>& typed, const Limit& limit, Troops reserve) {
    Stacks stacks;
    stacks.reserve(typed.size());
    for (const std::string_view troops : typed) {
        stacks.push_back(parse_troops(Side::attacker, troops, limit, reserve));
    }
    return stacks;
}

}  // namespace risk
