// Times the program's odds beside release 2's, and prints each figure beside its target.
#include <deque>

#include <fmt/format.h>

#include <warcast/battle/skirmish.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

const std::string example_races = WARCAST_SOURCE "/docs/examples/races";
const std::string dice_races = WARCAST_SOURCE "/tests/benchmarks/odds/races/";

/// Writes the files that the questions name.
void furnish(const Sandbox& folder) {
    const auto race = [&](const std::string& name, int health, int damage, int aim, const char* on_a_hit) {
        folder.write(name + ".lua", fmt::format(R"(return {{
            name = "{}", weapon = "any", health = {}, damage = {}, range = {{0, 30}},
            take_turn = function(self, foe)
              if chance({}, 100) then {} return strike(self.damage) end
              return miss()
            end}})",
                                                name, health, damage, aim, on_a_hit));
    };
    const char* drink =
        "self.health = math.min(self.health + math.min(foe.health, self.damage) // 2, self.max_health)";
    race("Vampire", 300, 17, 60, drink);
    race("Wraith", 250, 19, 55, drink);
    race("Soldier", 10, 1, 50, "");
    folder.write("march.txt",
                 "0 100000 Duelist own\n1 28000 Ogre enemy\n2 20000 Duelist enemy\n3 51000 Viper enemy\n"
                 "4 28000 Ogre enemy\n5 20200 Duelist enemy\n0 -> 5\n0 1 1\n1 2 1\n2 3 1\n3 4 1\n4 5 1\n");
}

/// Only this release is held to `method`, since release 2 samples or refuses most of these questions.
void ask(benchmark::State& state, const Words& words, const std::string& program, const std::string& method) {
    const Sandbox folder;
    furnish(folder);
    while (state.KeepRunning()) {
        const Finished finished = folder.run(words, {.program = program});
        const bool exact = finished.out.find("sampled") == std::string::npos;
        state.counters["MB"] = finished.peak_megabytes;
        state.SetLabel(finished.code != 0 ? "refused" : exact ? "exact" : "sampled");
        if (!method.empty() && (finished.code != 0 || exact != (method == "exact"))) {
            state.SkipWithError(("no " + method + " answer: " + finished.err).c_str());
        }
    }
}

/// Times one battle, and works out what enough of them would take to know an even chance to 0.1%.
void rolled(benchmark::State& state) {
    constexpr double battles_needed = 1.96 * 1.96 * 0.25 / (0.001 * 0.001);
    const Roster roster({WARCAST_BUNDLED_PLUGINS, example_races});
    SeededDice dice(1);
    while (state.KeepRunning()) {
        EventBus bus;
        Meter meter;
        benchmark::DoNotOptimize(fight({1'000, "Duelist", 1'409, "Ogre", 0, {}}, roster, bus, meter, &dice));
    }
    state.counters["ms_needed"] = {
        1 / (1000 * battles_needed),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

BENCHMARK(rolled)->Unit(benchmark::kMillisecond);

struct Question {
    std::string title;  ///< which also names its benchmark
    Words words;
    double most_ms = 0;  ///< 0 for no target, as in the next
    double most_megabytes = 0;
    bool beside_release_2 = true;
    std::string method = "exact";
};

Words battle(std::int64_t count, const char* race, std::int64_t enemy_count, const char* enemy_race,
             const std::string& plugins = ".") {
    return {"battle",    std::to_string(count),
            race,        std::to_string(enemy_count),
            enemy_race,  "--odds",
            "--plugins", example_races,
            "--plugins", plugins};
}

class Questions {
public:
    /// Each program answers once, since release 2 takes most of a minute over some questions.
    void add(const Question& question) {
        const auto enlist = [&](const std::string& name, const std::string& program,
                                const std::string& method) {
            benchmark::RegisterBenchmark(name.c_str(), ask, question.words, program, method)
                ->Iterations(1)
                ->Unit(benchmark::kMillisecond);
        };
        const auto bound = [](double most) { return most > 0 ? Bound::at_most : Bound::none; };
        const std::string& title = titles_.emplace_back(question.title + ": ms");
        enlist(question.title, WARCAST_PROGRAM, question.method);
        targets.push_back({title.c_str(), question.title, "", bound(question.most_ms), question.most_ms});
        targets.push_back({"  peak MB", question.title + ":MB", "", bound(question.most_megabytes),
                           question.most_megabytes});
        if (question.beside_release_2) {
            enlist("Release 2, " + question.title, RELEASE_2, "");
            targets.push_back(
                {"  times faster than release 2", "Release 2, " + question.title, question.title});
        }
    }

    /// An even battle of about a million a side, and then of ten and a hundred times as many.
    void add_millions(std::int64_t count, const char* race, std::int64_t enemy_count,
                      const char* enemy_race) {
        std::string smaller = fmt::format("A million, {} against {}", race, enemy_race);
        add({smaller, battle(count, race, enemy_count, enemy_race), 500, 50});
        for (const std::int64_t times : {10, 100}) {
            const std::string title = fmt::format("{} million, {} against {}", times, race, enemy_race);
            add({title, battle(times * count, race, times * enemy_count, enemy_race), 0, 0, false});
            targets.push_back({"  cost over a tenth as many", title, smaller, Bound::at_most, 4});
            smaller = title;
        }
    }

    std::vector<Target> targets;

private:
    std::deque<std::string> titles_;  // the targets point into them
};

void add_large_armies(Questions& questions) {
    questions.add({"1,000, Duelist against Ogre", battle(1'000, "Duelist", 1'409, "Ogre"), 300});
    questions.targets.push_back({"  times faster than rolling to 0.1%", "rolled:ms_needed",
                                 "1,000, Duelist against Ogre", Bound::at_least, 100});
    // After the first, these are the slowest pairs of the examples.
    for (const auto& [race, enemy_race] : {std::pair{"Duelist", "Ogre"},
                                           {"Soldier", "Leech"},
                                           {"Ogre", "Ogre"},
                                           {"Bramble", "Ogre"},
                                           {"Berserker", "Ogre"}}) {
        questions.add({fmt::format("10,000, {} against {}", race, enemy_race),
                       battle(10'000, race, 10'000, enemy_race), 300, 200});
    }
    questions.add_millions(708'220, "Duelist", 1'000'000, "Ogre");
    questions.add_millions(1'000'000, "Duelist", 1'000'000, "Duelist");
    questions.add_millions(1'000'000, "Viper", 392'458, "Duelist");
    questions.add_millions(1'000'000, "Soldier", 1'000'000, "Soldier");
    questions.add_millions(1'000'000, "Leech", 858'800, "Viper");
    questions.add({"A march of five battles, 100,000 strong",
                   {"predict", "march.txt", "--odds", "--plugins", example_races},
                   3'000});
}

void add_long_duels(Questions& questions) {
    questions.add({"4 Vampires against 5 Wraiths", battle(4, "Vampire", 5, "Wraith"), 3'000});
    Words hardy = battle(1, "Vampire", 1, "Wraith");
    hardy.insert(hardy.end(), {"--set", "Vampire.health=1000", "--set", "Wraith.health=1000"});
    questions.add({"One of each, with 1,000 health", hardy, 8'000, 1'000});
}

/// Release 2 has no roll(sides, count), so its eight rolls stand beside all of these.
void add_handfuls_of_dice(Questions& questions) {
    const std::string one_by_one = dice_races + "one-by-one.lua";
    questions.add(
        {"Eight rolls, sampled", battle(8, "Dicer", 17, "Reralopes", one_by_one), 2'000, 0, true, "sampled"});
    for (const auto& [language, plugin] :
         {std::pair{"Lua", dice_races + "handful.lua"}, {"C", HANDFUL_IN_C}, {"C++", HANDFUL_IN_CPP}}) {
        const std::string title = fmt::format("roll(6, 8) in {}", language);
        questions.add({title, battle(8, "Dicer", 17, "Reralopes", plugin), 100, 0, false});
        questions.targets.push_back(
            {"  times faster than eight rolls in release 2", "Release 2, Eight rolls, sampled", title});
    }
    questions.add({"balance, one value of eight rolls",
                   {"balance", "Dicer.health", "--from", "70", "--to", "70", "--against", "Reralopes",
                    "--plugins", one_by_one},
                   2'000,
                   0,
                   true,
                   "sampled"});
}

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) try {
    using namespace warcast::testing;
    Questions questions;
    add_large_armies(questions);
    add_long_duels(questions);
    add_handfuls_of_dice(questions);
    return Scoreboard(questions.targets).run(count, words);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
