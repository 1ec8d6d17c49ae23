#include "commands/fortify_fronts.hpp"

#include <algorithm>
#include <string>

#include "commands/threat.hpp"
#include "commands/words.hpp"

namespace risk {
namespace {

constexpr Limit fortify_limit{1'000, "fortify"};
constexpr std::size_t most_territories_in_all = 100;
constexpr double most_steps = 5e9;

Front parse_front(const Session& session, std::string_view text, const Setup& setup) {
    const std::size_t versus = text.find_first_of("vV");
    if (versus == std::string_view::npos) {
        throw Refusal(
            msg("write the attackers, a v and the defenders with no spaces, as in 8v4 or 16v8,3,2"));
    }
    Front front{parse_threat(text.substr(0, versus), setup.tactics, fortify_limit), {}};
    const std::size_t letters = text.substr(versus + 1).starts_with('s') ? 2 : 1;
    for (const std::string_view territory : comma_separated(text.substr(versus + letters))) {
        front.territories.push_back(read_territory(session, territory, setup.rules, fortify_limit));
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

}  // namespace

Board read_board(const Session& session, const Setup& setup) {
    Board board{parse_number(msg("the troops to place"), session.value(new_troops_option.name).value(), 0,
                             fortify_limit.troops),
                {}};
    for (const std::string_view text : session.values(fronts_option.name)) {
        try {
            board.fronts.push_back(parse_front(session, text, setup));
        } catch (const Refusal& refusal) {
            throw Refusal(msg("front {}: {}", in_quotes(text), refusal.message()));
        }
    }
    refuse_too_much_work(board, setup);
    return board;
}

}  // namespace risk
