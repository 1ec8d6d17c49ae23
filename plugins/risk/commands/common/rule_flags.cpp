// The flags that every command takes, and the Setup that they describe.
#include <array>

#include "commands/common/setup.hpp"

namespace risk {
namespace {

using warcast::sdk::Option;

constexpr Option retreat_flag(const char* name, const char* value, const char* help) {
    return {.name = name, .value = value, .help = help, .group = translatable("When to stop:")};
}

constexpr Option dice_flag(const char* name, const char* value, const char* help,
                           const char* alias = nullptr) {
    return {.name = name, .value = value, .help = help, .alias = alias, .group = translatable("Other dice:")};
}

constexpr Option modifier_flag(const char* name, const char* help, const char* alias = nullptr) {
    return {.name = name,
            .value = "N",
            .help = help,
            .alias = alias,
            .group = translatable("Modifiers, which may be negative:")};
}

constexpr std::array rule_flags{
    Option{
        .name = "--rules",
        .value = "PRESET",
        .help = translatable("basic (3 dice against 3, the default), classic (3 against 2), board (classic, "
                             "with troops typed as they stand on the board), teg, risiko, capital, "
                             "zombies, bunker, ammo-shortage or fortified"),
        .environment = "WARCAST_RISK_RULES"},
    Option{"--reserve", "N", translatable("Hold N of the attackers out of the battle")},
    Option{"--move-in", "N", translatable("At most N troops move into a conquered territory")},
    Option{"--leave", "LIST",
           translatable("Leave so many in each conquered territory, as 1,4,2; the last serves for the rest")},
    Option{"--balanced", nullptr, translatable("Balanced Blitz, as in RISK: Global Domination")},
    retreat_flag("--stop-at", "N", translatable("Retreat with N troops or fewer, the reserve included")),
    retreat_flag("--waves", "N", translatable("Retreat after N waves at a territory")),
    retreat_flag("--no-fewer-dice", nullptr,
                 translatable("Retreat rather than roll fewer dice than the defender")),
    dice_flag("--ties", "SIDE", translatable("Who wins a tied pair: attacker or defender")),
    dice_flag("--attack-dice", "N", translatable("The most dice that the attacker rolls, 1-5")),
    dice_flag("--defence-dice", "N", translatable("The most dice that the defender rolls, 1-5"),
              "--defense-dice"),
    dice_flag("--attack-sides", "N",
              translatable("Sides of the attacker's dice, 2-20; 8,6 is one d8 and the rest d6")),
    dice_flag("--defence-sides", "N", translatable("Sides of the defender's dice, likewise"),
              "--defense-sides"),
    modifier_flag("--attack-highest", translatable("Add N to the attacker's highest die")),
    modifier_flag("--attack-lowest", translatable("Add N to the attacker's lowest die")),
    modifier_flag("--attack-all", translatable("Add N to each of the attacker's dice")),
    modifier_flag("--defence-highest", translatable("Add N to the defender's highest die"),
                  "--defense-highest"),
    modifier_flag("--defence-lowest", translatable("Add N to the defender's lowest die"), "--defense-lowest"),
    modifier_flag("--defence-all", translatable("Add N to each of the defender's dice"), "--defense-all"),
};

Side parse_ties(std::string_view text) {
    for (const Side side : {Side::attacker, Side::defender}) {
        if (text == name_of(side)) {
            return side;
        }
    }
    throw Refusal(msg("--ties must be attacker or defender; {} is neither", in_quotes(text)));
}

std::optional<Troops> read_number(const Session& session, const char* flag, Troops least, Troops most) {
    const auto text = session.value(flag);
    return text ? std::optional(parse_number(std::string_view(flag), *text, least, most)) : std::nullopt;
}

Rules read_rules(const Session& session, Rules rules) {
    const auto read = [&](const char* flag, int& rule, int least, int most) {
        rule = static_cast<int>(read_number(session, flag, least, most).value_or(rule));
    };
    const auto read_sides = [&](const char* flag, Sides& sides) {
        if (const auto text = session.value(flag)) {
            sides = parse_sides(flag, *text);
        }
    };
    read("--attack-dice", rules.attack_dice, 1, max_dice);
    read("--defence-dice", rules.defence_dice, 1, max_dice);
    read_sides("--attack-sides", rules.attack_sides);
    read_sides("--defence-sides", rules.defence_sides);
    read("--attack-highest", rules.attack_highest, -max_sides, max_sides);
    read("--attack-lowest", rules.attack_lowest, -max_sides, max_sides);
    read("--attack-all", rules.attack_all, -max_sides, max_sides);
    read("--defence-highest", rules.defence_highest, -max_sides, max_sides);
    read("--defence-lowest", rules.defence_lowest, -max_sides, max_sides);
    read("--defence-all", rules.defence_all, -max_sides, max_sides);
    if (const auto text = session.value("--ties")) {
        rules.ties = parse_ties(*text);
    }
    return rules;
}

Tactics read_tactics(const Session& session, const Tactics& preset) {
    const auto read = [&](const char* flag, Troops least, std::optional<Troops> otherwise) {
        const auto number = read_number(session, flag, least, odds_limit.troops);
        return number ? number : otherwise;
    };
    return {.stop_at = read("--stop-at", 0, preset.stop_at),
            .waves = read("--waves", 1, preset.waves),
            .move_in = read("--move-in", 1, preset.move_in),
            .no_fewer_dice = preset.no_fewer_dice || session.has("--no-fewer-dice"),
            .reserve = read("--reserve", 0, std::nullopt).value_or(preset.reserve),
            .until = read("--until", 0, std::nullopt)};
}

std::vector<Troops> read_leave(const Session& session) {
    std::vector<Troops> leave;
    if (const auto list = session.value("--leave")) {
        for (const std::string_view garrison : comma_separated(*list)) {
            leave.push_back(parse_number(msg("each number of --leave"), garrison, 1, odds_limit.troops));
        }
    }
    return leave;
}

/// `flag` chooses a mode that is defined only for a battle to the last troop.
void refuse_retreats(const Session& session, const Preset& preset, const char* flag, const Message& reason) {
    for (const char* retreat : {"--stop-at", "--waves", "--no-fewer-dice", "--until"}) {
        refuse_together(session, flag, retreat, reason);
    }
    if (preset.tactics.no_fewer_dice) {
        throw Refusal(msg("{} and {} do not combine: {}", flag,
                          msg("--no-fewer-dice (part of --rules {})", preset.name), reason));
    }
}

Mode read_mode(const Session& session, const Preset& preset) {
    refuse_together(session, "--balanced", "--best-defence",
                    msg("a blitz leaves the defender no choice of dice"));
    if (session.has("--balanced")) {
        refuse_retreats(session, preset, "--balanced", msg("a blitz is fought to the last troop"));
        return Mode::balanced;
    }
    if (session.has("--best-defence")) {
        refuse_retreats(session, preset, "--best-defence",
                        msg("the best defence is computed for a battle to the last troop"));
        return Mode::best_defence;
    }
    return Mode::true_dice;
}

}  // namespace

std::vector<Option> with_rule_options(std::vector<Option> own) {
    own.insert(own.end(), rule_flags.begin(), rule_flags.end());
    return own;
}

Setup read_setup(const Session& session) {
    const Preset& preset = parse_preset(session.value("--rules").value_or(presets.front().name));
    Setup setup{.preset = preset.name,
                .rules = read_rules(session, preset.rules),
                .mode = read_mode(session, preset),
                .tactics = read_tactics(session, preset.tactics),
                .leave = read_leave(session)};
    setup.by_default = !session.has("--rules") && !session.has("--defence-dice") &&
                       (setup.rules == preset.rules || setup.mode == Mode::balanced);
    return setup;
}

}  // namespace risk
