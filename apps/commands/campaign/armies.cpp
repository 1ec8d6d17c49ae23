#include "commands/campaign/armies.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <warcast/base/limits.hpp>
#include <warcast/base/text.hpp>
#include <warcast/map/squads.hpp>

namespace warcast::app {
namespace {

using parsing::plus;
using parsing::resembles_count;
using WordSpan = std::span<const std::string_view>;

constexpr const char* example_battle = "warcast battle 100 Wrives vs 90 Radaiteran";

/// Whether the word at `at` looks like a count, and the next like a race.
bool is_squad_at(WordSpan words, std::size_t at) {
    return at + 1 < words.size() && resembles_count(words[at]) && !resembles_count(words[at + 1]) &&
           words[at + 1] != plus;
}

/// Whether the word at `at` follows a squad, and is neither a + nor the start of another squad.
bool is_stray(WordSpan words, std::size_t at) {
    return at >= 2 && is_squad_at(words, at - 2) && words[at] != plus && !is_squad_at(words, at);
}

bool means_versus(std::string_view word) {
    return std::ranges::any_of(std::array{"vs", "vs.", "versus", "against", "contra"},
                               [word](const char* known) { return same_word(known, word); });
}

/// Parts our army's words from theirs at `vs`, or else where no + follows a squad.
std::pair<WordSpan, WordSpan> split_sides(WordSpan words, const Roster& roster) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool is_race = at > 0 && is_squad_at(words, at - 1) && roster.find_race(words[at]) != nullptr;
        if (means_versus(words[at]) && !is_race) {
            return {words.first(at), words.subspan(at + 1)};
        }
        if (is_stray(words, at) && !resembles_count(words[at]) && is_squad_at(words, at + 1)) {
            throw InputError(
                msg("{} cannot stand between two squads: write + to join them, or vs to part the armies",
                    quote(words[at])));
        }
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
        const bool after_two_words = at >= 2 && words[at - 2] != plus;
        // Our last squad may lack a word. A count then begins their army if it follows a count, or if the
        // words from it on are as many as whole squads have.
        const bool after_one_word =
            resembles_count(words[at]) && (resembles_count(words[at - 1]) || (words.size() - at) % 3 == 2);
        if (words[at] != plus && words[at - 1] != plus && (after_two_words || after_one_word)) {
            return {words.first(at), words.subspan(at)};
        }
    }
    return {words, {}};
}

[[noreturn]] void refuse_army(const Message& side, const Fault& fault) {
    const Message cause = verbatim("{}: {}", side, fault.cause_words);
    throw InputError(fault.mend.empty() ? cause : verbatim("{}; {}", cause, fault.mend_words));
}

/// `side` and `count_name` name the army and its counts in a refusal.
Lineup read_army(WordSpan words, const Message& side, const Message& count_name, const Roster& roster) {
    if (words.empty()) {
        throw InputError(msg("{} is missing, as in: {}", side, example_battle));
    }
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (is_stray(words, at)) {
            throw InputError(msg("{} is one argument too many", quote(words[at])));
        }
    }
    const auto [squads, fault] = parsing::read_squads(words);
    if (fault) {
        const bool is_one_squad = words.size() <= 2;
        refuse_army(side, is_one_squad ? fault_of(fault->cause_words,
                                                  msg("write COUNT RACE, as in: {}", example_battle))
                                       : *fault);
    }
    Lineup army;
    for (const auto& [count, race] : squads) {
        const std::int64_t warriors =
            parse_integer(count, count_name, squads.size() == 1 ? 1 : 0, limits::warriors);
        army.push_back({roster.race(race).name(), warriors});
    }
    if (head_count(army) > limits::warriors) {
        refuse_army(side, parsing::head_count_fault());
    }
    return army;
}

}  // namespace

Option armies_argument() {
    return {.name = translatable("ARMIES"),
            .help = translatable("Ours, who move first, and then theirs. Each is COUNT RACE, or several such "
                                 "squads joined by +, front first"),
            .required = true,
            .list = true};
}

TypedArmies armies_of(Context& context) {
    const std::vector<std::string> given = context.arguments.values("ARMIES");
    parsing::Words words;
    for (const std::string& argument : given) {
        parsing::add_words(words, argument);
    }
    const Roster& roster = context.roster();
    const auto [ours, theirs] = split_sides(words, roster);
    return {read_army(ours, msg("our army"), msg("COUNT"), roster),
            read_army(theirs, msg("the enemy's army"), msg("ENEMY_COUNT"), roster)};
}

}  // namespace warcast::app
