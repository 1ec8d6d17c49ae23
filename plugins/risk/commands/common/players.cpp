#include "commands/common/players.hpp"

#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

namespace risk {
namespace {

constexpr std::size_t longest_name = 40;

/// Quoting escapes whatever a terminal cannot show, so printable text gains only its two quotes. Quotes and
/// backslashes are escaped too, and are left out of the test.
bool is_printable(std::string text) {
    std::erase_if(text, [](char c) { return c == '"' || c == '\\'; });
    return in_quotes(text).size() == text.size() + 2;
}

std::string read_name(const Session& session, const char* flag) {
    const auto typed = session.value(flag);
    if (!typed) {
        return {};
    }
    const std::string_view name = trimmed(*typed);
    if (name.empty() || !is_printable(std::string(name))) {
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

std::string folded_name(const std::string& name) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    return folded ? std::string(reinterpret_cast<const char*>(folded.get())) : name;
}

Players read_players(const Session& session) {
    Players players{read_name(session, "--attacker"), read_name(session, "--defender")};
    if (folded_name(players.label(Side::attacker)) == folded_name(players.label(Side::defender))) {
        throw Refusal(msg("--attacker and --defender are both {}; a battle takes two players",
                          in_quotes(players.label(Side::attacker))));
    }
    return players;
}

}  // namespace risk
