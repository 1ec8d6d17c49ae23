// `diagnose` on a solution that runs in this process, so that nearly all of the time is warcast's own. Each
// bug is planted in a solution of some reading.
#include <ctime>

#include "benchmarks/scoreboard.hpp"
#include "core/classroom/diagnose/programs.hpp"

namespace warcast::testing {
namespace {

using classroom::BugArea;

struct Planted {
    const char* name;
    Habits habits;
    std::optional<BugArea> area = std::nullopt;  ///< none for a sound program
    std::optional<std::string> race = std::nullopt;
};

std::vector<Planted> planted_programs() {
    using enum BugArea;
    return {
        {"sound", {}},
        {"sound, of four departures",
         {.rest_days = 0, .ours_after_faint = true, .aim = "MMHH", .stone = false}},
        {"sound, with recruits", {.one_way = true, .misses_land = true, .one_recruit_in = 2}},
        {"a day too many", {.extra_days = 1}, days},
        {"a rest takes two days", {.one_way = true, .rest_days = 2}, days},
        {"only the last road counts", {.aim = "HHMM", .only_last_road = true}, days},
        {"kilometres are rounded down", {.km_per_day = 10}, days},
        {"the route has the fewest roads", {.counts_roads = true}, route},
        {"the search stops at first sight", {.rest_days = 0, .stops_at_first_sight = true}, route},
        {"a cheaper way never replaces one", {.never_relaxes = true}, route},
        {"the march starts at 1", {.starts_at_one = true}, route},
        {"the enemy strikes first", {.misses_land = true, .enemy_first = true}, battle},
        {"a unit stands at 0 health", {.faints_at = -1}, battle},
        {"wounds heal after a battle", {.heals_after_battle = true}, battle},
        {"nothing happens at the destination", {.skips_destination = true}, days},
        {"a survivor too many", {.extra_survivors = 1}, battle},
        {"Wrives take single damage", {.wrives_wound = 1}, battle, "Wrives"},
        {"Wrives have 180 health", {.health = {{"Wrives", 180}}}, battle, "Wrives"},
        {"Reralopes have 35 health", {.stone = false, .health = {{"Reralopes", 35}}}, battle, "Reralopes"},
        {"Nortaichian have 60 health", {.health = {{"Nortaichian", 60}}}, battle, "Nortaichian"},
        {"Wrives double the first attack", {.wrives_doubled = 0}, rest, "Wrives"},
        {"Radaiteran never gain", {.radaiteran_growth = 0}, battle, "Radaiteran"},
        {"Radaiteran gain 30", {.ours_after_faint = true, .radaiteran_growth = 30}, battle, "Radaiteran"},
        {"Radaiteran share their count",
         {.aim = "HHMM", .heals_by_maximum = true, .radaiteran_share_count = true},
         battle,
         "Radaiteran"},
        {"rage does nothing", {.aim = "HHMM", .rage_blow = 18}, battle, "Nortaichian"},
        {"healing is 40%", {.heal_percent = 40}, battle, "Nortaichian"},
        {"there is no healing", {.heal_percent = 0}, battle, "Nortaichian"},
        {"a rest resets the count of attacks", {.rest_resets_attacks = true}, rest},
        {"only the front unit rests", {.only_front_rests = true}, rest},
        {"Wrives gain nothing by a rest", {.wrives_rest = 0}, rest, "Wrives"},
        {"Wrives never meditate", {.one_recruit_in = 2, .wrives_meditate = false}, rest, "Wrives"},
        {"a rest gives no focus", {.focus = 0}, rest, "Reralopes"},
        {"focus lasts one attack", {.aim = "HHMM", .focus = 1}, rest, "Reralopes"},
        {"stone is no armour", {.stone_percent = 100}, rest, "Nortaichian"},
        {"stone lasts one turn", {.stone_holds = 1}, rest, "Nortaichian"},
        {"stone lasts three turns", {.ours_after_faint = true, .stone_holds = 3}, rest, "Nortaichian"},
        {"a rest does not heal", {.rest_heals = false}, rest, "Nortaichian"},
        {"recruits are of our race", {.one_recruit_in = 2, .recruits_of_own_race = true}, recruits}};
}

/// Prints each program whose first fault is not the one planted.
void diagnose_planted(benchmark::State& state) {
    const std::vector<Planted> programs = planted_programs();
    double right = 0;
    double most_runs = 0;
    double most_seconds = 0;
    while (state.KeepRunning()) {
        for (const auto& [name, habits, area, race] : programs) {
            const std::clock_t start = std::clock();
            const classroom::Diagnosis found = diagnosed(habits);
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            most_seconds = std::max(most_seconds, seconds);
            most_runs = std::max(most_runs, static_cast<double>(found.runs));
            const classroom::ProgramBug* bug = found.bugs.empty() ? nullptr : &found.bugs.front();
            if (bug == nullptr ? !area : bug->area == area && bug->race == race) {
                right += 1;
            } else if (bug == nullptr) {
                fmt::print("{}: {} {}\n", name, name_of(found.verdict), fmt::join(found.flags, " "));
            } else {
                fmt::print("{}: {} {}\n", name, name_of(bug->area), bug->race.value_or(""));
            }
        }
    }
    state.counters = {{"right", 100 * right / static_cast<double>(programs.size())},
                      {"runs", most_runs},
                      {"seconds", most_seconds}};
}

BENCHMARK(diagnose_planted)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) {
    using warcast::testing::Bound;
    return warcast::testing::Scoreboard(
               {{"diagnose, the most runs of one program", "diagnose_planted:runs", "", Bound::at_most, 400},
                {"Its own work on the slowest, in seconds", "diagnose_planted:seconds", "", Bound::at_most,
                 3},
                {"Percent of the programs given the right area and race", "diagnose_planted:right", "",
                 Bound::at_least, 75}})
        .run(count, words);
}
