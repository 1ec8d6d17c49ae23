#include "commands/setup.hpp"

#include <algorithm>
#include <array>

#include "commands/words.hpp"

namespace risk {
namespace {

using warcast::sdk::Option;

constexpr std::size_t max_territories = 100;

/// A flag that sets one number in the rules.
struct DiceFlag {
    Option option;
    int Rules::* rule;
    int least;
    int most;
};

constexpr std::array<DiceFlag, 4> dice_flags{{
    {{"--attack-dice", "N", translatable("The most dice that the attacker rolls, 1-5")},
     &Rules::attack_dice,
     1,
     max_dice},
    {{.name = "--defence-dice",
      .value = "N",
      .help = translatable("The most dice that the defender rolls, 1-5"),
      .alias = "--defense-dice"},
     &Rules::defence_dice,
     1,
     max_dice},
    {{.name = "--defence-highest",
      .value = "N",
      .help = translatable("Add N, which may be negative, to the defender's highest die"),
      .alias = "--defense-highest"},
     &Rules::defence_highest,
     -max_sides,
     max_sides},
    {{.name = "--defence-all",
      .value = "N",
      .help = translatable("Add N, which may be negative, to each of the defender's dice"),
      .alias = "--defense-all"},
     &Rules::defence_all,
     -max_sides,
     max_sides},
}};

Side parse_ties(std::string_view text) {
    for (const Side side : {Side::attacker, Side::defender}) {
        if (text == name_of(side)) {
            return side;
        }
    }
    throw Refusal(msg("--ties must be attacker or defender; {} is neither", in_quotes(text)));
}

Tactics read_tactics(const Session& session, Tactics tactics) {
    const auto number = [&](const char* flag, Troops least, std::optional<Troops> otherwise) {
        const auto text = session.value(flag);
        return text ? parse_number(std::string_view(flag), *text, least, odds_limit.troops) : otherwise;
    };
    tactics.reserve = number("--reserve", 0, std::nullopt).value_or(tactics.reserve);
    tactics.stop_at = number("--stop-at", 0, tactics.stop_at);
    tactics.waves = number("--waves", 1, tactics.waves);
    tactics.move_in = number("--move-in", 1, tactics.move_in);
    tactics.no_fewer_dice = tactics.no_fewer_dice || session.has("--no-fewer-dice");
    return tactics;
}

}  // namespace

Territory parse_territory(std::string_view text, const Rules& usual, const Limit& limit) {
    std::size_t colon = text.find(':');
    Territory territory{parse_troops(Side::defender, text.substr(0, colon), limit), usual};
    std::optional<Sides> sides;
    while (colon != std::string_view::npos) {
        const std::size_t start = colon + 1;
        colon = text.find(':', start);
        const std::string_view suffix = text.substr(start, colon - start);
        if (suffix.starts_with('d') && suffix.find_first_of("0123456789") == 1) {
            sides = static_cast<int>(
                parse_number(msg("the sides in {}", in_quotes(text)), suffix.substr(1), 2, max_sides));
        } else if (const Preset& preset = parse_preset(suffix); preset.tactics.reserve == 0) {
            territory.rules = preset.rules;
        } else {
            throw Refusal(
                msg("{}: a reserve belongs to the whole attack, not to one territory; use --rules {}",
                    in_quotes(text), preset.name));
        }
    }
    territory.rules.defence_sides = sides.value_or(territory.rules.defence_sides);
    return territory;
}

Message Setup::text() const {
    const Message name =
        rules == parse_preset(preset).rules ? Message(preset) : verbatim("{}, {}", preset, msg("changed"));
    const Message details =
        reserve > 0 ? verbatim("{}, {}", describe(rules), msg("{} in reserve", reserve)) : describe(rules);
    const Message line = mode == Mode::balanced       ? msg("Rules: {} ({}), Balanced Blitz.", name, details)
                         : mode == Mode::best_defence ? msg("Rules: {} ({}), best defence.", name, details)
                                                      : msg("Rules: {} ({}).", name, details);
    return by_default ? verbatim("{} {}", line, msg("For the board game, use --rules board.")) : line;
}

Json Setup::json() const {
    return Json::object({{"preset", preset},
                         {"attack_dice", rules.attack_dice},
                         {"defence_dice", rules.defence_dice},
                         {"attack_sides", rules.attack_sides.most()},
                         {"defence_sides", rules.defence_sides.most()},
                         {"ties", name_of(rules.ties)},
                         {"defence_highest", rules.defence_highest},
                         {"defence_all", rules.defence_all},
                         {"reserve", reserve},
                         {"balanced", mode == Mode::balanced},
                         {"best_defence", mode == Mode::best_defence}});
}

std::vector<Option> with_rule_options(std::vector<Option> own) {
    own.push_back(
        {.name = "--rules",
         .value = "PRESET",
         .help = translatable(
             "basic (3 dice against 3, the default), classic (3 against 2), board (classic, with troops "
             "typed as they stand on the board), capital, zombies, bunker, ammo-shortage or fortified"),
         .environment = "WARCAST_RISK_RULES"});
    own.push_back({"--reserve", "N", translatable("Hold N of the attackers out of the battle")});
    own.push_back({"--balanced", nullptr, translatable("Balanced Blitz, as in RISK: Global Domination")});
    own.push_back({"--ties", "SIDE", translatable("Who wins a tied pair: attacker or defender")});
    own.push_back({"--stop-at", "N", translatable("Retreat with N troops or fewer, the reserve included")});
    own.push_back({"--waves", "N", translatable("Retreat after N waves at a territory")});
    own.push_back(
        {"--no-fewer-dice", nullptr, translatable("Retreat rather than roll fewer dice than the defender")});
    own.push_back({"--move-in", "N", translatable("At most N troops move into a conquered territory")});
    own.push_back({"--attack-sides", "N", translatable("Sides of the attacker's dice, 2-20")});
    own.push_back({.name = "--defence-sides",
                   .value = "N",
                   .help = translatable("Sides of the defender's dice, 2-20"),
                   .alias = "--defense-sides"});
    for (const DiceFlag& flag : dice_flags) {
        own.push_back(flag.option);
    }
    return own;
}

Setup read_setup(const Session& session) {
    const Preset& preset = parse_preset(session.value("--rules").value_or(presets.front().name));
    Setup setup{preset.name, preset.rules};
    setup.tactics = read_tactics(session, preset.tactics);
    setup.reserve = setup.tactics.reserve;
    for (const auto& [flag, sides] : {std::pair{"--attack-sides", &Rules::attack_sides},
                                      std::pair{"--defence-sides", &Rules::defence_sides}}) {
        if (const auto text = session.value(flag)) {
            setup.rules.*sides = static_cast<int>(parse_number(std::string_view(flag), *text, 2, max_sides));
        }
    }
    for (const auto& [option, rule, least, most] : dice_flags) {
        if (const auto text = session.value(option.name)) {
            setup.rules.*rule =
                static_cast<int>(parse_number(std::string_view(option.name), *text, least, most));
        }
    }
    if (const auto text = session.value("--ties")) {
        setup.rules.ties = parse_ties(*text);
    }
    refuse_together(session, "--balanced", "--best-defence",
                    msg("a blitz leaves the defender no choice of dice"));
    if (session.has("--balanced")) {
        setup.mode = Mode::balanced;
    } else if (session.has("--best-defence")) {
        setup.mode = Mode::best_defence;
    }
    setup.by_default =
        !session.has("--rules") && !session.has("--defence-dice") && setup.rules == preset.rules;
    return setup;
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
        targets.territories.push_back(parse_territory(text, setup.rules, targets.limit));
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
