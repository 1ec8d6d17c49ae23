#include "commands/common/players.hpp"

#include <fmt/format.h>

namespace risk {
namespace {

constexpr std::size_t longest_name = 40;

std::string read_name(const Session& session, const char* flag) {
    const auto typed = session.value(flag);
    if (!typed) {
        return {};
    }
    const std::string_view name = trimmed(*typed);
    // Quoting escapes whatever a terminal cannot show, but also these two.
    std::string plain(name);
    std::erase_if(plain, [](char c) { return c == '"' || c == '\\'; });
    if (name.empty() || in_quotes(plain).size() != plain.size() + 2) {
        throw Refusal(msg("{} takes a player's name, in characters that can be printed; {} is not one", flag,
                          in_quotes(name)));
    }
    if (width_of(name) > longest_name) {
        throw Refusal(msg("the name after {} is over the limit of {} characters", flag, longest_name));
    }
    return std::string(name);
}

}  // namespace

std::string Players::english(const Message& sentence) const {
    if (attacker.empty() && defender.empty()) {
        return sentence.english();
    }
    return fmt::format(fmt::runtime(sentence.english()), fmt::arg("attacker", attacker),
                       fmt::arg("defender", defender));
}

Players read_players(const Session& session) {
    Players players{read_name(session, "--attacker"), read_name(session, "--defender")};
    if (players.named(Side::attacker) && players.attacker == players.defender) {
        throw Refusal(msg("--attacker and --defender are both {}; a battle takes two players",
                          in_quotes(players.attacker)));
    }
    return players;
}

}  // namespace risk
