#include <algorithm>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/common/territories.hpp"
#include "odds/placement/placement.hpp"

namespace risk {
namespace {

constexpr warcast::sdk::Option new_troops_option{
    .name = "TROOPS", .help = translatable("The new defenders to place, up to 1,000"), .required = true};
constexpr warcast::sdk::Option fronts_option{
    .name = "FRONTS",
    .help = translatable(
        "Each attack that you fear: 8v4 is 8 attackers against your 4, 8v4:d8 has its own dice, and "
        "16v8,3,2 is a chain, which falls with its last territory"),
    .required = true,
    .list = true};

struct Board {
    Troops new_troops = 0;
    std::vector<Front> fronts;
};

constexpr Limit fortify_limit{1'000, "fortify"};
constexpr std::size_t most_territories_in_all = 100;
constexpr double most_steps = 5e9;

Front parse_front(const Session& session, std::string_view text, const Setup& setup) {
    const std::size_t versus = text.find_first_of("vV");
    if (versus == std::string_view::npos) {
        throw Refusal(
            msg("write the attackers, a v and the defenders with no spaces, as in 8v4 or 16v8,3,2"));
    }
    Front front{parse_troops(Side::attacker, text.substr(0, versus), fortify_limit, setup.tactics.reserve),
                {}};
    refuse_if_no_threat(front.attackers, setup.tactics);
    const std::size_t letters = text.substr(versus + 1).starts_with('s') ? 2 : 1;
    for (const std::string_view territory : comma_separated(text.substr(versus + letters))) {
        front.territories.push_back(read_territory(session, territory, setup.rules, fortify_limit));
        front.territories.back().garrison = setup.garrison(front.territories.size() - 1);
    }
    return front;
}

void refuse_too_much_work(const Board& board, const Setup& setup) {
    std::size_t territories = 0;
    double steps = 0;
    for (const Front& front : board.fronts) {
        territories += front.territories.size();
        steps += steps_to_split(front, board.new_troops, setup.mode, setup.tactics);
    }
    if (territories > most_territories_in_all) {
        throw Refusal(msg("{} territories is over the limit of {}", std::to_string(territories),
                          most_territories_in_all));
    }
    if (steps > most_steps) {
        throw Refusal(
            msg("proving the best placement would take more than the limit of {} steps; place fewer troops "
                "at a time, or shorten the longest front",
                static_cast<Troops>(most_steps)));
    }
}

Board read_board(const Session& session, const Setup& setup) {
    Board board{parse_number(msg("the troops to place"), session.value(new_troops_option.name).value(), 0,
                             fortify_limit.troops),
                {}};
    std::size_t longest = 0;
    for (const std::string_view text : session.values(fronts_option.name)) {
        try {
            board.fronts.push_back(parse_front(session, text, setup));
        } catch (const Refusal& refusal) {
            throw Refusal(msg("front {}: {}", in_quotes(text), refusal.message()));
        }
        longest = std::max(longest, board.fronts.back().territories.size());
    }
    refuse_too_much_work(board, setup);
    warn_of_idle_garrison(session, setup, longest);
    return board;
}

/// The chance that a front holds, or that several all do.
struct Safety {
    double hold = 1;
    bool certain = true;

    [[nodiscard]] bool lost() const { return certain && hold == 0; }
    [[nodiscard]] Safety with(const Safety& other) const {
        return {hold * other.hold, (certain && other.certain) || lost() || other.lost()};
    }
    [[nodiscard]] Message text() const { return percent(hold, certain); }
};

Safety safety_of(const Front& front, const Setup& setup, const Progress& progress) {
    const Stage last = Assault(front.territories, setup.mode, setup.tactics)
                           .forecast(front.attackers, progress)
                           .stages.back();
    return {1 - last.taken, last.certain};
}

Front reinforced(Front front, const std::vector<Troops>& added) {
    for (std::size_t place = 0; place < added.size(); ++place) {
        front.territories[place].defenders += added[place];
    }
    return front;
}

Message front_text(std::string_view typed, const Front& front, const Setup& setup) {
    const Message fighters = plural("{} attacker fighting", "{} attackers fighting", front.attackers);
    return setup.tactics.reserve > 0 ? verbatim("{}, {}", trimmed(typed), fighters) : Message(trimmed(typed));
}

/// A line for each territory that gets troops.
std::vector<Message> orders(const Front& front, const std::vector<Troops>& added) {
    std::vector<Message> lines;
    for (std::size_t place = 0; place < added.size(); ++place) {
        const Troops had = front.territories[place].defenders;
        if (added[place] > 0) {
            lines.push_back(added.size() == 1 ? msg("Add {}: from {} to {} defenders.", added[place], had,
                                                    had + added[place])
                                              : msg("Add {} to territory {}: from {} to {} defenders.",
                                                    added[place], place + 1, had, had + added[place]));
        }
    }
    return lines.empty() ? std::vector{msg("Add none.")} : lines;
}

/// The line of rules shows the territories' dice if they all have the same, and otherwise the usual dice.
Message rules_text(const Setup& setup, const std::vector<Front>& fronts) {
    const Territory& first = fronts.front().territories.front();
    const bool agree = std::ranges::all_of(fronts, [&](const Front& front) {
        return std::ranges::count(front.territories, first.rules, &Territory::rules) ==
               std::ssize(front.territories);
    });
    return agree ? setup.text({first}) : setup.text();
}

void run_fortify(const Session& session) {
    const Setup setup = read_setup(session);
    const auto [troops, fronts] = read_board(session, setup);
    const auto typed = session.values(fronts_option.name);
    const Progress progress = progress_of(session, translatable("Searching for the best placement"));
    const std::vector<Split> splits = best_placement(fronts, troops, setup.mode, setup.tactics, progress);

    Safety all_before;
    Safety all_after;
    Json placement = Json::array();
    Json each_front = Json::array();
    std::string details;
    for (std::size_t index = 0; index < fronts.size(); ++index) {
        const std::vector<Troops>& added = splits[index].added;
        const Safety before = safety_of(fronts[index], setup, progress);
        const Safety after = safety_of(reinforced(fronts[index], added), setup, progress);
        all_before = all_before.with(before);
        all_after = all_after.with(after);
        placement.push_back(added);
        each_front.push_back(Json::object({{"hold", after.hold}, {"hold_before", before.hold}}));

        details += session.words(verbatim(
            "{}\n", msg("Front {} ({}): its chance to hold goes from {} to {}.", index + 1,
                        front_text(typed[index], fronts[index], setup), before.text(), after.text())));
        for (const Message& order : orders(fronts[index], added)) {
            details += session.words(verbatim("  {}\n", order));
        }
    }

    session.answer(Json::object({{"rules", setup.json()},
                                 {"troops", troops},
                                 {"hold", all_after.hold},
                                 {"hold_before", all_before.hold},
                                 {"placement", placement},
                                 {"fronts", each_front}})
                       .dump());
    const Message verdict =
        plural("With {} more troop in the best place, the chance that no front falls goes from {} to {}.",
               "With {} more troops in the best places, the chance that no front falls goes from {} to {}.",
               troops, all_before.text(), all_after.text());
    session.print(session.words(verbatim("{}\n\n{}\n{}\n", verdict, details, rules_text(setup, fronts))));
}

}  // namespace

warcast::sdk::Command fortify_command() {
    return {.name = "fortify",
            .summary = translatable("Where do I place new troops, so that no front falls?"),
            .example = "warcast risk fortify 10 8v4 8v4:d8 16v8,3,2 --rules board",
            .options = with_rule_options({new_troops_option, fronts_option}),
            .run = run_fortify};
}

}  // namespace risk
