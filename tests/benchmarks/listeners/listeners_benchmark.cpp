// The program with listeners, beside the same work without them.
#include <algorithm>
#include <stdexcept>

#include "benchmarks/scoreboard.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

/// It has no `kinds`, so it hears every event.
constexpr const char* counts_kinds = R"(return {
  listener = "kinds",
  on_event = function(kinds, event) kinds[event.kind] = (kinds[event.kind] or 0) + event.times end,
})";

constexpr const char* counts_battles = R"(return {
  listener = "battles", kinds = {"battle_end"},
  on_event = function(state) state.battles = (state.battles or 0) + 1 end,
})";

Finished run_listening(const Sandbox& sandbox, Words words) {
    for (const std::string& plugin : {example("races/duelist.lua"), example("listeners/fallen.lua")}) {
        if (std::ranges::count(words, std::filesystem::path(plugin).stem().string()) > 0) {
            words.insert(words.end(), {"--plugins", plugin});
        }
    }
    Finished finished = sandbox.run(words);
    if (finished.code != 0) {
        throw std::runtime_error(finished.err);
    }
    return finished;
}

/// Times the second command, after the first has filled the log.
void command(benchmark::State& state, const Words& before, const Words& words) {
    const Sandbox sandbox;
    sandbox.write("kinds.lua", counts_kinds);
    sandbox.write("battles.lua", counts_battles);
    run_listening(sandbox, before);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["MB"] = run_listening(sandbox, words).peak_megabytes;
    }
}

void add(const char* name, const Words& before, Words words, const Words& more, int repetitions) {
    words.insert(words.end(), more.begin(), more.end());
    benchmark::RegisterBenchmark(name, command, before, words)
        ->Iterations(1)
        ->Repetitions(repetitions)
        ->Unit(benchmark::kMillisecond);
}

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) try {
    using namespace warcast::testing;
    const Words small{"battle", "1", "Wrives", "1", "Wrives"};
    const Words trillion{"battle", "1000000000000", "Wrives", "1000000000000", "Reralopes"};
    const Words every_kind{"--listen", "kinds", "--plugins", "kinds.lua"};
    add("trillion", small, trillion, {}, 41);
    add("trillion_heard", small, trillion, every_kind, 41);

    // No turn of these battles is skipped, since the Duelist rolls. A warrior a side makes about 10 events.
    const auto duel = [](const char* size) {
        return Words{"battle", size, "duelist", size, "duelist", "--seed", "1"};
    };
    add("duels", small, duel("1000000"), {"--no-record"}, 5);
    add("duels_no_turns", small, duel("1000000"),
        {"--no-record", "--listen", "battles", "--plugins", "battles.lua"}, 5);

    const Words analyse{"analyse", "kinds", "last", "--plugins", "kinds.lua"};
    add("tenth", duel("10000"), analyse, {}, 1);
    add("million", duel("100000"), analyse, {}, 1);
    add("million_faints", duel("100000"), {"analyse", "fallen", "last"}, {}, 1);
    add("million_waves",
        {"risk", "battle", "1000000", "1000000", "--rules", "classic", "--seed", "1", "--json"}, analyse, {},
        1);
    using enum Bound;
    return Scoreboard(
               {{"A listener over 10^12 a side: times the battle alone", "trillion_heard", "trillion",
                 at_most, 2},
                {"A listener that wants no turns: times a long battle alone", "duels_no_turns", "duels",
                 at_most, 1.1},
                {"analyse in Lua, a million stored turns and faints: ms", "million", "", at_most, 3000},
                {"  peak memory, over that for a tenth as many", "million:MB", "tenth:MB", at_most, 1.5},
                {"  with kinds = {\"faint\"}: ms", "million_faints"},
                {"  a million waves of Risk: ms", "million_waves", "", at_most, 3000}})
        .run(count, words);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
