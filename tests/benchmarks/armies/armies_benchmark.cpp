// Battles between mixed armies, and the search for the best order, as whole commands.
#include <array>

#include <warcast/battle/skirmish.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/rosters.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

/// The four races by turns, from the one at `first`. Each squad has one warrior more than the last, so that
/// no two orders make the same line.
Lineup squads_of(std::int64_t count, std::size_t squads, std::size_t first) {
    constexpr std::array races{"Wrives", "Reralopes", "Radaiteran", "Nortaichian"};
    Lineup lineup;
    for (std::size_t place = first; place < first + squads; ++place) {
        lineup.push_back({races.at(place % races.size()), count++});
    }
    return lineup;
}

/// The log has a row for each event that is published.
struct RowCounter : Subscriber {
    void on_event(std::int64_t /*seq*/, const Event& /*event*/) override { ++rows; }

    double rows = 0;
};

double rows_of(const Lineup& ours, const Lineup& theirs) {
    RowCounter counter;
    EventBus bus;
    bus.subscribe(counter);
    Meter meter;
    fight(Skirmish().between(ours, theirs), bundled(), bus, meter);
    return counter.rows;
}

void battle(benchmark::State& state, const Lineup& ours, const Lineup& theirs, const char* flag) {
    Words words{"battle", flag};
    for (const Lineup& side : {ours, theirs}) {
        for (const auto& [race, count] : side) {
            words.insert(words.end(), {std::to_string(count), race, "+"});
        }
        words.pop_back();
    }
    const Sandbox sandbox;
    while (state.KeepRunning()) {
        if (const Finished finished = sandbox.run(words); finished.code != 0) {
            state.SkipWithError(finished.err.c_str());
        }
    }
    state.counters["rows"] = rows_of(ours, theirs);
}

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using namespace warcast::testing;
    const auto add = [](const char* name, const warcast::Lineup& ours, const warcast::Lineup& theirs,
                        const char* flag) {
        benchmark::RegisterBenchmark(name, battle, ours, theirs, flag)
            ->Iterations(5)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    };
    constexpr std::int64_t huge = 99'999'999'990;  // ten such squads are just within the limit of an army
    add("one_squad", squads_of(huge, 1, 0), squads_of(huge, 1, 1), "--json");
    add("ten_squads", squads_of(huge, 10, 0), squads_of(huge, 10, 1), "--json");
    add("best_order", squads_of(1000, 7, 0), squads_of(1000, 7, 1), "--best-order");
    return Scoreboard(
               {{"Ten squads a side of 10^11: time over that of one squad a side", "ten_squads", "one_squad",
                 Bound::at_most, 20},
                {"  rows in the log, likewise", "ten_squads:rows", "one_squad:rows", Bound::at_most, 20},
                {"--best-order of 7 squads of 1,000, in ms", "best_order", "", Bound::at_most, 2000}})
        .run(count, words);
}
