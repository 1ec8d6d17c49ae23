#include <algorithm>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/fortify_fronts.hpp"
#include "commands/words.hpp"
#include "odds/placement.hpp"

namespace risk {
namespace {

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

/// The dice of all the territories if they agree; otherwise those of a territory with no suffix.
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
        placement.push(added);
        each_front.push(Json::object({{"hold", after.hold}, {"hold_before", before.hold}}));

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
                       .text());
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
