#include "commands/diagnose/next_steps.hpp"

#include <array>

#include "render/shell.hpp"

namespace warcast::app {
namespace {

using classroom::BugArea;
using classroom::ProgramBug;
using classroom::Unreadable;

Message where_to_look(const ProgramBug& bug) {
    if (bug.got_again) {
        return msg(
            "Look for random numbers, for a collection with no fixed order, and for a file that one run "
            "leaves to the next.");
    }
    if (bug.as_if) {
        return msg("Check this value first: your program always fights as if {}.", *bug.as_if);
    }
    if (bug.edge_case) {
        return msg(
            "The statement shows no map like this one. Check what your program does with a mission that ends "
            "where it starts, an enemy village with nobody in it, and a road that is given twice.");
    }
    if (bug.area == BugArea::crash && bug.expected.outcome == Outcome::unreachable) {
        return msg("No route reaches the destination here. Check what your program does when it finds none.");
    }
    if (bug.area == BugArea::crash && bug.expected.outcome != Outcome::victory) {
        return msg("The army does not win here. Check how your program ends a battle that it cannot win.");
    }
    return std::array{
        msg("Find the line at which your program stops, or the loop that it never leaves."),
        msg("Print the day after each road and each stop, and compare them with the march above."),
        msg("Print the route that your program takes, and compare it with the one above."),
        msg("Print each blow and the health that it leaves, and find the first that differs from those "
            "above."),
        msg("Check what a rest does to a unit, and when that wears off. Then compare each blow with those "
            "above."),
        msg("Check how many allies join, and where they stand. Then compare each blow with those above.")}
        .at(static_cast<std::size_t>(bug.area));
}

/// What happens to the first unit of the race that fights, as steps of `trace`.
std::vector<std::string> trace_steps(const ProgramBug& bug) {
    constexpr std::size_t most_steps = 7;
    std::vector<std::string> steps;
    std::optional<Side> side;
    for (const Event& event : bug.events) {
        const auto* muster = std::get_if<event::Muster>(&event);
        const auto* battle = std::get_if<event::BattleStart>(&event);
        const auto* turn = std::get_if<event::Turn>(&event);
        const auto* faint = std::get_if<event::Faint>(&event);
        if (muster != nullptr && muster->race == bug.race) {
            side = Side::ours;
        } else if (battle != nullptr && !side && battle->enemy_race == bug.race) {
            side = Side::theirs;
        } else if (side == Side::ours && std::holds_alternative<event::Rest>(event)) {
            steps.emplace_back("rest");
        } else if (turn != nullptr && turn->side == side) {
            steps.emplace_back("attack");
        } else if (turn != nullptr && side && turn->reaches_target()) {
            steps.push_back("hit=" + std::to_string(turn->blow));
        }
        if (steps.size() == most_steps || (faint != nullptr && faint->side == side)) {
            break;
        }
    }
    return steps.size() > 1 ? steps
                            : std::vector<std::string>{"attack", "hit=10", "attack", "rest", "attack"};
}

NextStep unit_test_step(const ProgramBug& bug, const std::vector<std::string>& flags) {
    if (!bug.race) {
        return {msg(
            "If a race is at fault, `warcast trace RACE attack hit=10 rest` gives the values for its unit "
            "tests.")};
    }
    std::vector<std::string> words = trace_steps(bug);
    words.insert(words.begin(), {"warcast", "trace", *bug.race});
    for (std::size_t place = 0; place + 1 < flags.size(); ++place) {
        if (flags[place] == "--plugins" ||
            (flags[place] == "--set" && flags[place + 1].starts_with(*bug.race))) {
            words.insert(words.end(), {flags[place], flags[place + 1]});
        }
    }
    return {msg("Write a unit test for {}. This gives the values that it should expect:", *bug.race),
            {shell_words(words)}};
}

std::vector<NextStep> ways_to_give_the_map(const Invocation& invocation) {
    const NextStep argument{msg("If it takes the map's path as an argument, add that to the command:"),
                            {shell_words(invocation.command) + " " + shell_word("{}")}};
    const NextStep fixed{msg("If it always reads the same file, name that file:"),
                         {"--map-at src/input.txt"}};
    const NextStep menu{msg("If it asks questions, give the answers, with {} for the map's path:", "{}"),
                        {"--type " + shell_word(R"(1\n{}\n)")}};
    if (!invocation.map_at.empty()) {
        return {
            {msg("Check that --map-at is the very path in your code. It starts from the folder of --in, and "
                 "so must the paths in the command.")},
            menu};
    }
    return invocation.types_map() ? std::vector{fixed, argument, menu} : std::vector{fixed, menu};
}

}  // namespace

std::vector<NextStep> steps_for_bug(const ProgramBug& bug, const std::string& map_file,
                                    const std::vector<std::string>& flags) {
    std::vector<std::string> predict{"warcast", "predict", map_file};
    predict.insert(predict.end(), flags.begin(), flags.end());
    std::vector<NextStep> steps{
        {where_to_look(bug)},
        {msg("Save that map as {}, and debug your program on it. These tell the whole march:", map_file),
         {shell_words(predict), "warcast replay last --all"}}};
    if (!bug.got_again && (bug.race || bug.area == BugArea::battle || bug.area == BugArea::rest)) {
        steps.push_back(unit_test_step(bug, flags));
    }
    return steps;
}

std::vector<NextStep> steps_for_unreadable(Unreadable cause, const Invocation& invocation) {
    if (cause == Unreadable::not_started) {
        return {
            {msg("Check the command after --. Each word stands apart, since no shell reads it. A program in "
                 "its own folder is written ./program, and --in names that folder.")}};
    }
    if (cause == Unreadable::never_ends) {
        return {{msg("If it has a menu, give every answer, down to the one that leaves it:"),
                 {"--type " + shell_word(R"(1\n{}\n0\n)")}},
                {msg("If it is only slow, give it longer:"), {"--timeout 60"}}};
    }
    std::vector<NextStep> steps = ways_to_give_the_map(invocation);
    if (cause == Unreadable::no_numbers) {
        steps.insert(steps.begin(), {msg("Say where the numbers are, with regular expressions:"),
                                     {shell_words({"--survivors-pattern", R"((\d+) guerreros)",
                                                   "--days-pattern", R"(Tiempo: (\d+))"})}});
    }
    return steps;
}

}  // namespace warcast::app
