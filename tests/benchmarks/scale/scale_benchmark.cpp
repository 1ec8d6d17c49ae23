// Large armies, large maps and large logs. All but the two recording loops time a whole process.
#include <SQLiteCpp/SQLiteCpp.h>
#include <malloc.h>

#include <warcast/db/recorder.hpp>

#include "benchmarks/scoreboard.hpp"
#include "support/generated_maps.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace warcast::testing {
namespace {

const Sandbox sandbox;

void add(const char* name, int repetitions, const std::function<void(benchmark::State&)>& work) {
    benchmark::RegisterBenchmark(name, work)
        ->Iterations(1)
        ->Repetitions(repetitions)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

enum class Log : std::uint8_t { kept, fresh };

/// The last of warcast's words names its log.
void add_process(const char* name, int repetitions, const Words& words, Log log = Log::kept,
                 const Launch& launch = {}) {
    add(name, repetitions, [=](benchmark::State& state) {
        const std::filesystem::path last = sandbox.path(words.back());
        if (log == Log::fresh) {
            remove(last);
        }
        malloc_trim(0);  // a child's peak starts from this process's size
        for ([[maybe_unused]] auto iteration : state) {
            const Finished finished = sandbox.run(words, launch);
            if (finished.code != 0) {
                state.SkipWithError(finished.err.c_str());
            }
            state.counters["MB"] = finished.peak_megabytes;
        }
        if (last.extension() == ".db") {
            state.counters["log_MB"] = static_cast<double>(file_size(last)) / 1e6;
        }
    });
}

/// A million and a half plain rows, from a battle that never repeats.
const Skirmish endless{500'000, "Nortaichian", 1, "Radaiteran", 0, 30};

void record(db::EventLog& log, const Skirmish& skirmish) {
    db::Recorder recorder;
    EventBus bus;
    bus.subscribe(recorder);
    Meter meter;
    fight(skirmish, bundled(), bus, meter);
    recorder.commit(log, {"battle", skirmish}, nullptr);
}

void fight_and_record(benchmark::State& state) {
    const Sandbox folder;
    for ([[maybe_unused]] auto iteration : state) {
        db::EventLog log(folder.path("log.db"), db::Access::write);
        record(log, endless);
    }
}

void bind_bare_row(SQLite::Statement& insert, int first, std::int64_t seq) {
    constexpr std::array kinds{std::pair("hold", 3), std::pair("strike", 7), std::pair("faint", 2)};
    const auto [kind, count] = kinds[static_cast<std::size_t>(seq % 3)];
    const std::array<std::int64_t, 7> numbers{seq % 2, seq / 3, 36, seq / 3, seq, seq, 0};
    insert.bind(first, seq);
    insert.bindNoCopy(first + 1, kind);
    for (int index = 0; index < count; ++index) {
        insert.bind(first + 2 + index, numbers[static_cast<std::size_t>(index)]);
    }
    if (seq % 3 == 0) {
        insert.bindNoCopy(first + 9, "out of range");
    }
}

/// The same number of rows, of the same shapes, with nothing to compute and no NULL to bind.
void insert_bare_rows(benchmark::State& state) {
    const Sandbox folder;
    db::EventLog(folder.path("log.db"), db::Access::write).check();
    for ([[maybe_unused]] auto iteration : state) {
        SQLite::Database database(folder.path("log.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
        database.exec("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
        const std::vector<const char*> rows(64, "(1,?,?,?,?,?,?,?,?,?,?)");
        SQLite::Statement insert(
            database,
            fmt::format("INSERT INTO stored_events (run, seq, kind, side, unit, unit_health, target, blow, "
                        "damage, health, note) VALUES {}",
                        fmt::join(rows, ",")));
        for (std::int64_t seq = 0; seq < 3 * endless.count;) {
            for (int first = 1; first < 640; first += 10) {
                bind_bare_row(insert, first, ++seq);
            }
            insert.exec();
            insert.reset();
            insert.clearBindings();
        }
        database.exec("COMMIT");
    }
}

void add_battles() {
    const std::string trillion = "1000000000000";
    add_process("thousand", 41, {"battle", "1000", "Wrives", "1000", "Nortaichian", "--db", "b.db"},
                Log::fresh);
    add_process("trillion", 41, {"battle", trillion, "Wrives", trillion, "Nortaichian", "--db", "b.db"},
                Log::fresh);
    add_process("example", 41, {"predict", example("reconquest.txt"), "--db", "e.db"});
    add_process("example_new_log", 41, {"predict", example("reconquest.txt"), "--db", "e.db"}, Log::fresh);
    add_process("turn_by_turn", 3,
                {"battle", "10000000", "Nortaichian", "1", "Radaiteran", "--distance=30", "--no-record"});
}

void add_maps() {
    sandbox.write("tenth.txt", random_map(100'000, 400'000, 1));
    sandbox.write("million.txt", random_map(1'000'000, 4'000'000, 1));
    add_process("wc", 9, {"-w", "million.txt"}, Log::kept,
                {.environment = {{"LC_ALL", "C"}}, .program = "wc"});
    add_process("ifstream_and_boost", 3, {"million.txt"}, Log::kept, {.program = PLAIN_ROUTE});
    add_process("tenth", 9, {"predict", "tenth.txt", "--no-record"});
    add_process("million", 9, {"predict", "million.txt", "--no-record"});
    add_process("million_first_run", 3, {"predict", "million.txt", "--db", "m.db"}, Log::fresh);
    add_process("million_recorded", 9, {"predict", "million.txt", "--db", "m.db"});
}

/// A row of allied Wrives, no two of whose squads are ever equal, and then a battle that brings every one of
/// them to the front.
std::string row_of_allies(int allies) {
    std::string text = fmt::format("0 1000 Wrives propio\n0 -> {}\n", allies + 1);
    for (int village = 1; village <= allies + 1; ++village) {
        text +=
            fmt::format("{} {}\n{} {} 1\n", village,
                        village <= allies ? "6 Wrives aliado" : "1 Radaiteran enemigo", village - 1, village);
    }
    return text;
}

void add_recruits() {
    for (const auto& [name, allies] : {std::pair("allies", 16'000), {"tenfold_allies", 160'000}}) {
        const std::string file = fmt::format("{}.txt", name);
        sandbox.write(file, row_of_allies(allies));
        add_process(name, 5,
                    {"predict", file, "--recruit", "--set", "Radaiteran.health=1000000000000", "--set",
                     "Radaiteran.damage=1000000000", "--no-record"});
    }
}

void add_logs() {
    for (const auto& [name, runs] : {std::pair("one.db", 1), {"many.db", 10'000}}) {
        db::EventLog log(sandbox.path(name), db::Access::write);
        for (int run = 0; run < runs; ++run) {
            record(log, {100, "Wrives", 100, "Nortaichian"});
        }
    }
    add_process("stats_of_one", 21, {"stats", "last", "--db", "one.db"});
    add_process("stats_of_many", 21, {"stats", "5000", "--db", "many.db"});
    add_process("replay_of_one", 21, {"replay", "last", "--db", "one.db"});
    add_process("replay_of_many", 21, {"replay", "5000", "--db", "many.db"});
    add_process("history_of_many", 21, {"history", "--db", "many.db"});
    add_process("export_short", 3, {"export", "1", "--limit", "20000", "--db", "b.db"});
    add_process("export_long", 3, {"export", "1", "--limit", "2000000", "--db", "b.db"});
    add("bare_inserts", 5, insert_bare_rows);
    add("recording", 5, fight_and_record);
}

}  // namespace
}  // namespace warcast::testing

int main(int count, char** words) try {
    using namespace warcast::testing;
    using enum Bound;
    add_battles();
    add_maps();
    add_recruits();
    add_logs();
    return Scoreboard(
               {{"10^12 a side, recorded: time over that of 1,000 a side", "trillion", "thousand", at_most,
                 2},
                {"  memory, MB", "trillion:MB", "", at_most, 20},
                {"  log, MB", "trillion:log_MB", "", at_most, 1},
                {"A million villages: time over that of wc -w", "million", "wc", at_most, 1},
                {"  times faster than std::ifstream with Boost.Graph", "ifstream_and_boost", "million",
                 at_least, 3},
                {"  memory, MB", "million:MB", "", at_most, 400},
                {"  recorded, with the map in the log: time over unrecorded", "million_recorded", "million",
                 at_most, 2},
                {"  the log after ten runs, over the log after one", "million_recorded:log_MB",
                 "million_first_run:log_MB", at_most, 1.1},
                {"  recorded for the first time: time over unrecorded", "million_first_run", "million"},
                {"  time over that of a tenth of the map", "million", "tenth", at_most, 15},
                {"  memory over that of a tenth of the map", "million:MB", "tenth:MB", at_most, 11},
                {"--recruit: time for ten times the allies", "tenfold_allies", "allies", at_most, 15},
                {"Fighting and recording: speed over that of bare 64-row inserts", "bare_inserts",
                 "recording", at_least, 0.7},
                {"The example map, recorded: ms", "example", "", at_most, 20},
                {"  into a new log: ms", "example_new_log", "", at_most, 20},
                {"10,000 runs in the log: stats RUN over that with one run", "stats_of_many", "stats_of_one",
                 at_most, 2},
                {"  replay over that with one run", "replay_of_many", "replay_of_one", at_most, 2},
                {"  history of them all: ms", "history_of_many", "", at_most, 100},
                {"export: memory for 100 times the events", "export_long:MB", "export_short:MB", at_most,
                 1.1}})
        .run(count, words);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
