#include <regex>

#include <gmock/gmock.h>

#include <warcast/classroom/diagnose/interpreter.hpp>

#include "core/classroom/diagnose/programs.hpp"

namespace warcast::classroom {
namespace {

using testing::Habits;
using testing::Voice;

/// Learns a program's words, and reads its answers on a few more maps.
class Pupil {
public:
    explicit Pupil(testing::InProcess program, const Locators& given = {})
        : program_([run = std::move(program)](const std::string& map, const Progress&) { return run(map); }),
          obstacle_(interpreter_.learn(maker_, model_, given)) {}

    explicit Pupil(const Voice& voice, const Habits& habits = {})
        : Pupil([=](const std::string& map) { return run_student(habits, voice, map); }) {}

    [[nodiscard]] std::optional<Unreadable> obstacle() const { return obstacle_; }
    [[nodiscard]] std::size_t runs() const { return interpreter_.runs(); }
    [[nodiscard]] ProgramAnswer first() const { return interpreter_.lesson_answers().front().second; }
    [[nodiscard]] const Dialect& dialect() const { return interpreter_.dialect(); }

    /// Each answer is checked against the student's own figures.
    void expect_to_read(bool survivors, bool days, const Habits& habits = {}) {
        ASSERT_EQ(obstacle_, std::nullopt);
        auto answered = interpreter_.lesson_answers();
        for (int map = 0; map < 16; ++map) {
            const Draft draft = maker_.make(map % 2 == 0 ? MapFamily::close_calls : MapFamily::campaigns);
            answered.emplace_back(draft, interpreter_.answers({draft}).front());
        }
        const auto value = [](const auto& number) { return number ? number->value : -1; };
        for (const auto& [draft, got] : answered) {
            const auto truth = testing::Student(habits, draft.text()).march();
            ASSERT_EQ(
                std::tuple(got.kind, value(got.survivors), value(got.days)),
                std::tuple(truth ? ProgramAnswer::Kind::victory : ProgramAnswer::Kind::no_victory,
                           truth && survivors ? truth->survivors : -1, truth && days ? truth->days : -1))
                << got.last_output;
        }
    }

private:
    RunProgram program_;
    Workers workers_;
    Interpreter interpreter_{program_, workers_};
    Model model_{testing::usual_readings(), testing::usual_readings().in_force()};
    MapMaker maker_{{"Nortaichian", "Radaiteran", "Reralopes", "Wrives"}, model_, interpreter_.dialect()};
    std::optional<Unreadable> obstacle_;
};

TEST(ProgramAnswers, AreReadInAnyWords) {
    for (const Voice& voice : std::vector<Voice>{
             {},
             {"We won. Survivors={0}; days={1}", "We lost"},
             {"SI\n{0}\n{1}\n", "NO\n"},
             {"{0} {1}\n", "-1\n"},
             {"{0},{1}\n", "0,0\n"},
             {"{1}\n{0}\n", ""},
             {"Tiempo: {1} d\nTropas: {0}\n", "Derrota\n"},
             {"Sobrevivientes:\n\n  {0}\nDías:\n\n  {1}\n", "Sobrevivientes:\n\n  0\nDías:\n\n  7\n"},
             {"{{\"ok\": true, \"left\": {0}, \"t\": {1}.0}}",
              "{{\"ok\": false, \"left\": {2}, \"t\": 9.0}}"},
             {"\033[32mFactible\033[0m \033[1m{0}\033[0m soldados, \033[1;31m{1}\033[0m jornadas",
              "\033[31mNo factible"},
             {"Grupo 7 - TP 2024\r\n{3}\r\n\xC9xito tras {1},0 d\xED"
              "as: quedan {0}\r\nFin (3 ms)\r\n",
              "Grupo 7 - TP 2024\r\n{3}\r\nEj\xE9rcito vencido, quedan 0\r\nFin (3 ms)\r\n"},
             {"Llegan {0} de {2} en {1}.0000000000004\n{3}", "No llega ninguno de {2}\n{3}"},
             {"\x81 {0} guerreros \x8D {1} dias\n", "\x81 nadie\n"},
             {"✔ {0} ⚔ {1}\n", "✘ {2} ⚔ 3\n"}}) {
        SCOPED_TRACE(voice.won);
        Pupil(voice).expect_to_read(true, true);
    }
}

TEST(ProgramAnswers, AreFoundAmongNarration) {
    Pupil([](const std::string& map) {
        const testing::Student student({}, map);
        const auto arrival = student.march();
        std::string story = fmt::format("{}Parten {} guerreros\n", map, student.army());
        for (int left = student.army(); left > arrival.value_or(testing::Arrival{}).survivors; --left) {
            story +=
                fmt::format("Día {}: cae un guerrero Wrives. Quedan {} guerreros\n", map.size(), left + 1);
        }
        if (!arrival) {
            return ProgramRun{.code = 1, .output = story, .errors = "Misión imposible"};
        }
        story += fmt::format(
            "Distancia: {} km\nDuración: {}\n{}\n",
            testing::Student({.battle_days = 0, .rest_days = 0}, map).march()->days, arrival->days,
            arrival->survivors == 1 ? "Ha llegado 1 guerrero"
                                    : fmt::format("Han llegado {} guerreros", arrival->survivors));
        for (int unit = 0; unit < arrival->survivors; ++unit) {
            story += fmt::format("  unidad {}: salud 66\n", unit);
        }
        return ProgramRun{.output = story};
    }).expect_to_read(true, true);
}

TEST(ProgramAnswers, KeepTheLinesThatTheyCameFrom) {
    const Pupil pupil(
        Voice{"Hola\n  D\xED"
              "as: {1}\n\033[1mQuedan {0}\033[0m\nAdiós",
              "No"});
    EXPECT_EQ(pupil.first().survivors->line, "Quedan 137");
    EXPECT_THAT(pupil.first().days->line, ::testing::EndsWith("as: 70"));
}

TEST(ProgramAnswers, RoundDaysUp) {
    const Pupil pupil([](const std::string& map) {
        const auto arrival = testing::Student({}, map).march();
        return ProgramRun{.output = arrival ? fmt::format("{} en {},2", arrival->survivors, arrival->days - 1)
                                            : "no"};
    });
    EXPECT_EQ(pupil.first().days->value, 70);
}

TEST(ProgramAnswers, LackANumberThatIsOnlyEchoed) {
    Pupil(Voice{"{3}Parten {2}\nVictoria en {1} días", "{3}Parten {2}\nDerrota"}).expect_to_read(false, true);
    Pupil(Voice{"{3}Quedan {0}\nFin (3 ms)", "{3}Derrota\nFin (3 ms)"}).expect_to_read(true, false);
}

TEST(ProgramAnswers, AreReadDespiteABugInThem) {
    const Habits habits{.only_last_road = true, .extra_days = 40};
    Pupil({}, habits).expect_to_read(true, true, habits);
    Pupil({"{0}\n{1}", "NO"}, {.only_last_road = true}).expect_to_read(true, true, {.only_last_road = true});
}

TEST(ProgramAnswers, CountThoughAMenuThenRunsOutOfInput) {
    const std::string trace =
        "Exception in thread \"main\" java.util.NoSuchElementException\n\tat Main.main(Main.java:9)\n";
    Pupil([&](const std::string& map) {
        return ProgramRun{.code = 1,
                          .output = "1) Cargar\n" + testing::run_student({}, {}, map).output + "1) Cargar\n",
                          .errors = trace};
    }).expect_to_read(true, true);
}

TEST(ProgramAnswers, AreTakenFromPatternsIfGiven) {
    const auto program = [](const std::string& map) {
        return testing::run_student({}, {"a={0} b={1}\nfin\n" + std::string(1500, '-') + "\nc={2}", "no"},
                                    map);
    };
    const auto pattern = [](const char* text) { return locator_from(text, "--days-pattern"); };
    Pupil(program, {pattern("^a=(\\d+)"), pattern("b=(.*)\\nfin")}).expect_to_read(true, true);
    EXPECT_EQ(Pupil(program, {pattern("c=(\\d+)")}).first().survivors->line, "c=137");
    EXPECT_THROW(pattern("(\\d+"), InputError);
    EXPECT_THROW(pattern("\\d+"), InputError);
}

TEST(ProgramAnswers, AreAskedForWithMapsThatTheProgramTakes) {
    Pupil strict([](const std::string& map) {
        if (map.find("propio") != map.rfind("propio") || map.find(" 0 ") != std::string::npos ||
            !std::regex_match(map, std::regex("([^A-Z]|Wrives|Reralopes|Radeiteran|Nortaichan)*"))) {
            return ProgramRun{.output = "Linea 2: formato incorrecto"};
        }
        const std::string mended = std::regex_replace(map, std::regex("Radei"), "Radai");
        return testing::run_student({}, {}, std::regex_replace(mended, std::regex("chan"), "chian"));
    });
    strict.expect_to_read(true, true);
    EXPECT_THAT(strict.dialect().aliases,
                ::testing::ElementsAre(::testing::Pair("Nortaichian", "Nortaichan"),
                                       ::testing::Pair("Radaiteran", "Radeiteran")));
    EXPECT_TRUE(strict.dialect().one_own_village && strict.dialect().no_empty_village);

    const Pupil lenient(Voice{});
    EXPECT_FALSE(lenient.dialect().one_own_village || lenient.dialect().no_empty_village);
}

TEST(ProgramAnswers, SayWhyTheyCannotBeRead) {
    const auto obstacle = [](const ProgramRun& run) {
        const Pupil pupil([&](const std::string& /*map*/) { return run; });
        EXPECT_LE(pupil.runs(), run.ending == RunEnding::exited ? 18U : 2U);
        return pupil.obstacle();
    };
    EXPECT_EQ(obstacle({RunEnding::not_started}), Unreadable::not_started);
    EXPECT_EQ(obstacle({RunEnding::timed_out}), Unreadable::never_ends);
    EXPECT_EQ(obstacle({.code = 1, .errors = "Traceback (most recent call last):\nFileNotFoundError"}),
              Unreadable::crashes);
    EXPECT_EQ(obstacle({.output = "Llegan 76 en 25 días"}), Unreadable::ignores_map);
    EXPECT_EQ(Pupil(Voice{"Factible", "No factible"}).obstacle(), Unreadable::no_numbers);
}

}  // namespace
}  // namespace warcast::classroom
