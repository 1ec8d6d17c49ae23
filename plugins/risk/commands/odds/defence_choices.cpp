#include "commands/odds/defence_choices.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <fmt/format.h>

namespace risk {
namespace {

constexpr std::size_t most_choice_rows = 36;

/// The dice to roll, by all of the attacker's dice but the last, and then by the last.
using ChoiceRows = std::map<Hand, std::map<int, int>>;

std::string choice_grid(const ChoiceRows& rows) {
    int largest = 0;
    for (const auto& [first, cells] : rows) {
        largest = std::max(largest, cells.rbegin()->first);
    }
    const std::size_t margin = 3 * rows.begin()->first.size();
    std::string text(margin + 2, ' ');
    for (int face = 1; face <= largest; ++face) {
        text += fmt::format("{:>3}", face);
    }
    for (const auto& [first, cells] : rows) {
        text += fmt::format("\n{:>3} |", fmt::join(first, ""));
        for (int face = 1; face <= cells.rbegin()->first; ++face) {
            text += cells.contains(face) ? fmt::format("{:>3}", cells.at(face)) : "   ";
        }
    }
    return text;
}

Message choice_heading(std::size_t paired) {
    if (paired == 1) {
        return msg("Dice to defend with in the first wave, by the attacker's highest die:");
    }
    return paired == 2 ? msg("Dice to defend with in the first wave: the attacker's highest die down, the "
                             "next across.")
                       : msg("Dice to defend with in the first wave: the attacker's {} highest dice down, "
                             "the next across.",
                             paired - 1);
}

}  // namespace

Message choices_text(const std::vector<DefenceChoice>& choices) {
    ChoiceRows rows;
    std::map<int, double> shares;
    for (const auto& [attack, dice, chance] : choices) {
        rows[Hand(attack.begin(), attack.end() - 1)][attack.back()] = dice;
        shares[dice] += chance;
    }
    if (shares.size() == 1) {
        return verbatim("{}\n", plural("In the first wave, defend with {} die whatever the attacker rolls.",
                                       "In the first wave, defend with {} dice whatever the attacker rolls.",
                                       choices.front().dice));
    }
    if (rows.size() <= most_choice_rows) {
        return verbatim("{}\n{}\n", choice_heading(choices.front().attack.size()), choice_grid(rows));
    }
    std::vector<Message> parts;
    parts.reserve(shares.size());
    for (const auto& [dice, share] : shares) {
        parts.push_back(
            plural("{} die against {} of rolls", "{} dice against {} of rolls", dice, percent(share)));
    }
    return verbatim("{}\n",
                    msg("In the first wave, defend with {}. --json lists every roll.", joined(parts, "; ")));
}

Json choices_json(const std::vector<DefenceChoice>& choices) {
    Json list = Json::array();
    for (const auto& [attack, dice, chance] : choices) {
        list.push_back(Json::object({{"attack", attack}, {"defence_dice", dice}, {"probability", chance}}));
    }
    return list;
}

}  // namespace risk
