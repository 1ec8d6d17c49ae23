#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/common/break_off.hpp"
#include "odds/battle/balanced.hpp"
#include "odds/battle/fight.hpp"

namespace risk {
namespace {

constexpr Limit table_limit{1'000'000, translatable("a table")};

/// A row for each number of attackers as typed, and a column for each number of defenders, both from 1.
using Chances = std::vector<std::vector<double>>;

/// Under --waves, each wave is one pass over the cells.
constexpr Troops max_cell_passes = 200'000'000;

Chances table_chances(const Session& session, const Setup& setup, const Engagement& engagement,
                      Forces largest) {
    const auto table =
        win_table(engagement, largest, progress_of(session, translatable("Computing the odds")));
    Chances chances;
    for (Troops typed = 1; typed <= largest.attackers + setup.tactics.reserve; ++typed) {
        const auto& row = table[static_cast<std::size_t>(std::max<Troops>(0, typed - setup.tactics.reserve))];
        auto& shown = chances.emplace_back(row.begin() + 1, row.end());
        if (setup.mode == Mode::balanced) {
            std::transform(shown.begin(), shown.end(), shown.begin(), balance_win);
        }
    }
    return chances;
}

std::string table_csv(const Chances& chances) {
    std::string text = "attackers";
    for (std::size_t defenders = 1; defenders <= chances.front().size(); ++defenders) {
        text += fmt::format(",{}", defenders);
    }
    for (std::size_t row = 0; row < chances.size(); ++row) {
        text += fmt::format("\n{}", row + 1);
        for (const double chance : chances[row]) {
            text += fmt::format(",{}", chance);
        }
    }
    return text + '\n';
}

/// Excel needs a byte order mark to read UTF-8, and splits at semicolons where the decimal mark is a comma.
std::string for_excel(const std::string& csv, bool decimal_comma) {
    std::string text = "\xEF\xBB\xBF";
    for (const char c : csv) {
        if (decimal_comma && (c == ',' || c == '.')) {
            text += c == ',' ? ';' : ',';
        } else {
            text += c == '\n' ? "\r\n" : std::string(1, c);
        }
    }
    return text;
}

/// Black on a scale from orange to blue, which the colour-blind can follow too.
std::string shaded(const std::string& cell, double chance) {
    constexpr std::array backgrounds{208, 215, 223, 255, 153, 117, 75};
    const auto shade =
        std::min(static_cast<std::size_t>(chance * backgrounds.size()), backgrounds.size() - 1);
    return fmt::format("\x1b[38;5;16;48;5;{}m{}\x1b[0m", backgrounds[shade], cell);
}

/// A table wider than the terminal comes in blocks, one below the other.
std::string table_text(const Session& session, const Setup& setup, const Engagement& engagement,
                       const Chances& chances) {
    constexpr std::size_t cell_width = 8;
    const std::size_t margin = std::to_string(chances.size()).size() + 1;
    const std::size_t columns = chances.front().size();
    const auto screen = static_cast<std::size_t>(session.columns());
    const std::size_t block =
        screen == 0 ? columns : (std::max(screen, margin + cell_width) - margin) / cell_width;

    std::string text = session.words(
        verbatim("{}\n{}\n", msg("The attacker's chance: attackers down, defenders across."), setup.text()));
    if (const Troops reserve = setup.tactics.reserve; reserve > 0) {
        const Message last = army(std::ssize(chances) - reserve, reserve);
        text += session.words(msg("The rows include the reserve: the last is {}.", last)) + '\n';
    }
    for (std::size_t first = 0; first < columns; first += block) {
        const std::size_t end = std::min(first + block, columns);
        text += fmt::format("\n{:{}}", "", margin);
        for (std::size_t column = first; column < end; ++column) {
            text += fmt::format("{:>{}}", column + 1, cell_width);
        }
        for (std::size_t row = 0; row < chances.size(); ++row) {
            text += fmt::format("\n{:>{}} ", row + 1, margin - 1);
            for (std::size_t column = first; column < end; ++column) {
                const double chance = chances[row][column];
                const Forces forces{static_cast<Troops>(row + 1) - setup.tactics.reserve,
                                    static_cast<Troops>(column + 1)};
                const bool certain = forces.attackers < 1 || (chance == 0 && engagement.hopeless(forces)) ||
                                     (setup.mode == Mode::balanced && (chance == 0 || chance == 1));
                const std::string cell =
                    fmt::format("{:>{}}", session.words(percent(chance, certain, 1)), cell_width);
                text += session.colour() ? shaded(cell, chance) : cell;
            }
        }
        text += '\n';
    }
    return text;
}

void run_table(const Session& session) {
    const Setup setup = read_setup(session);
    const Forces largest{
        parse_troops(Side::attacker, session.value("ATTACKERS").value(), table_limit, setup.tactics.reserve),
        parse_troops(Side::defender, session.value("DEFENDERS").value(), table_limit)};
    if (const Troops rows = largest.attackers + setup.tactics.reserve;
        rows * largest.defenders > table_limit.troops) {
        throw Refusal(msg("a table of {} by {} is over the limit of {} cells", std::to_string(rows),
                          std::to_string(largest.defenders), table_limit.troops));
    }
    if (const char* flag = session.has("--excel") ? "--excel" : "--csv";
        session.wants_json() && session.has(flag)) {
        throw Refusal(msg("{} and --json do not combine: choose one", flag));
    }

    refuse_if_never_begun(setup, {1, setup.rules}, largest.attackers);
    warn_of_idle_garrison(session, setup, 1);
    const Waves waves(setup.rules);
    const Engagement engagement(waves, setup.tactics);
    if (const Troops most = max_cell_passes / (largest.attackers * largest.defenders);
        win_table_passes(engagement, largest) > most) {
        throw Refusal(msg("for a table this large, the limit of --waves is {}", most));
    }

    const Chances chances = table_chances(session, setup, engagement, largest);
    if (session.wants_json()) {
        session.answer(Json::object({{"rules", setup.json()}, {"win", chances}}).dump());
    } else if (session.has("--excel")) {
        session.print(for_excel(table_csv(chances), session.words(warcast::sdk::numeral("0.5")) == "0,5"));
    } else {
        session.print(session.has("--csv") ? table_csv(chances)
                                           : table_text(session, setup, engagement, chances));
    }
}

}  // namespace

warcast::sdk::Command table_command() {
    return {
        .name = "table",
        .summary = translatable("What are the odds of every battle up to a size?"),
        .example =
            "warcast risk table 12 8 --rules board\n"
            "warcast risk table 100 100 --csv > odds.csv",
        .options = with_rule_options(
            {{.name = "ATTACKERS", .help = translatable("The last row"), .required = true},
             {.name = "DEFENDERS", .help = translatable("The last column"), .required = true},
             {.name = "--csv", .help = translatable("Print CSV, with every digit")},
             {.name = "--excel", .help = translatable("Give CSV that Excel opens right, accents and all")}}),
        .run = run_table};
}

}  // namespace risk
