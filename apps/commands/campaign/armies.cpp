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

/// Where our army's words end and theirs begin: round `vs`, or else where no + follows a squad.
std::pair<WordSpan, WordSpan> split_sides(WordSpan words, const Roster& roster) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto is_it = [&](const char* word) { return same_word(word, words[at]); };
        const bool is_race =
            at > 0 && resembles_count(words[at - 1]) && roster.find_race(words[at]) != nullptr;
        if (!is_race && std::ranges::any_of(std::array{"vs", "vs.", "versus", "contra"}, is_it)) {
            return {words.first(at), words.subspan(at + 1)};
        }
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
        const bool after_two_words = at >= 2 && words[at - 2] != plus;
        // A count after one word begins their army, unless it is our own and was typed after its race.
        const bool begins_squad = resembles_count(words[at]) && (words.size() - at) % 3 == 2;
        if (words[at] != plus && words[at - 1] != plus && (after_two_words || begins_squad)) {
            return {words.first(at), words.subspan(at)};
        }
    }
    return {words, {}};
}

[[noreturn]] void refuse_army(const Message& side, const Fault& fault) {
    const Message cause = verbatim("{}: {}", side, fault.cause_words);
    throw InputError(fault.mend.empty() ? cause : verbatim("{}; {}", cause, fault.mend_words));
}

/// `count_name` stands for a count in a refusal.
Lineup read_army(WordSpan words, const Message& side, const Message& count_name, const Roster& roster) {
    if (words.empty()) {
        throw InputError(msg("{} is missing, as in: {}", side, "warcast battle 100 Wrives vs 90 Radaiteran"));
    }
    const auto [squads, fault] = parsing::read_squads(words);
    if (fault) {
        refuse_army(side, *fault);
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
                                 "squads joined by +, front first."),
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
