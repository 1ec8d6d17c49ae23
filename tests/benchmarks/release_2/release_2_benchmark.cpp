// What release 2 could already do, timed in both programs by turns, so that a busy spell slows both alike.
#include <algorithm>
#include <array>
#include <chrono>

#include <malloc.h>

#include "benchmarks/scoreboard.hpp"
#include "support/generated_maps.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

struct Question {
    const char* title;
    Words words;
    int repetitions = 0;
    const char* language = "en";
};

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

Cost cost_of(const Sandbox& sandbox, const Question& question, const char* program) {
    const auto start = std::chrono::steady_clock::now();
    const Finished finished = sandbox.run(
        question.words, {.environment = {{"WARCAST_LANG", question.language}}, .program = program});
    if (finished.code != 0) {
        throw std::runtime_error(std::string(program) + ": " + finished.err);
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            finished.peak_megabytes};
}

void compare_with_release_2(benchmark::State& state, const Question& question) {
    const std::array<Sandbox, 2> folders;  // each program has a log of its own
    for (const Sandbox& folder : folders) {
        folder.write("map.txt", reconquest);
        folder.write("long.txt", "1 3000000 Nortaichian own\n2 23000 Radaiteran enemy\n1 -> 2\n1 2 7\n");
        if (question.words.at(1) == "million.txt") {
            folder.write("million.txt", random_map(1'000'000, 4'000'000, 1));
        }
    }
    malloc_trim(0);  // a child's peak starts from this process's size
    std::vector<double> ratios;
    for ([[maybe_unused]] auto iteration : state) {
        const Cost now = cost_of(folders[0], question, WARCAST_PROGRAM);
        const Cost then = cost_of(folders[1], question, RELEASE_2);
        ratios.push_back(now.seconds / then.seconds);
        state.counters["memory"] = now.megabytes / then.megabytes;
    }
    std::ranges::sort(ratios);
    state.counters["ratio"] = ratios[ratios.size() / 2];
}

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) try {
    using namespace warcast::testing;
    const std::vector<Question> questions{
        {"Over release 2: the example, recorded", {"predict", "map.txt"}, 101},
        {"  in Spanish", {"predict", "map.txt"}, 101, "es"},
        {"  start-up, with no script in reach", {"battle", "1", "Wrives", "1", "Wrives", "--no-record"}, 101},
        {"  predict, unrecorded", {"predict", "map.txt", "--no-record"}, 101},
        {"  compiled races, turn by turn", {"predict", "long.txt", "--distance", "25", "--no-record"}, 21},
        {"  risk odds, a million defenders", {"risk", "odds", "1710400", "1000000"}, 51},
        {"  risk need, against 100,000", {"risk", "need", "100000", "--chance", "0.9"}, 21},
        {"  risk battle, 100,000 a side",
         {"risk", "battle", "100000", "100000", "--seed", "1", "--no-record"},
         11},
        {"  a million villages", {"predict", "million.txt", "--no-record"}, 11}};
    std::vector<Target> targets;
    for (const Question& question : questions) {
        const std::string name = "question_" + std::to_string(targets.size());
        benchmark::RegisterBenchmark(name.c_str(), compare_with_release_2, question)
            ->Iterations(question.repetitions)
            ->Unit(benchmark::kMillisecond);
        targets.push_back({question.title, name + ":ratio", "", Bound::at_most, 1.1});
    }
    targets.push_back({"    their memory", "question_" + std::to_string(targets.size() - 1) + ":memory", "",
                       Bound::at_most, 1.1});
    return Scoreboard(targets).run(count, words);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
